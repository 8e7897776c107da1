package dev.juez.generator.edgecase;

import dev.juez.generator.data.Variable;
import dev.juez.generator.random.NumberStrategy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Edge cases about one size, such as the ends of its range and the powers of two. */
final class SizeEdgeCases {
    private final VariableRoles roles;
    private final RandomDefaults defaults;
    private final List<EdgeCase> edgeCases = new ArrayList<>();

    SizeEdgeCases(VariableRoles roles, RandomDefaults defaults) {
        this.roles = roles;
        this.defaults = defaults;
    }

    List<EdgeCase> all() {
        roles.sizes.forEach(this::addSize);
        return edgeCases;
    }

    private void addSize(Variable size) {
        boolean alone = roles.sizes.size() == 1;
        for (var strategy : NumberStrategy.ENDS) {
            boolean large = strategy.name().startsWith("max");
            add(large ? InputScale.MAX : InputScale.TINY, size, strategy, strategy.weight() + 2, null);
            if (!alone && !large) {
                add(InputScale.MAX, size, strategy, strategy.weight() * 1.2, null);
                add(InputScale.SMALL, size, strategy, strategy.weight(), null);
            }
        }
        if (!alone) {
            add(InputScale.LARGE, size, NumberStrategy.GREATEST, 3.5, InputScale.SMALL);
            add(InputScale.MAX, size, NumberStrategy.ROOT, 2.5, null);
            add(InputScale.MAX, size, NumberStrategy.SMALL, 2.5, null);
        }
        NumberStrategy.POWERS.forEach(strategy ->
                add(InputScale.LARGE, size, strategy, strategy.weight() * 1.3, alone ? null : InputScale.MAX));
    }

    /** Adds an edge case for one size. {@code others} is the scale of the other sizes, or null to use {@code scale}. */
    private void add(
            InputScale scale, Variable size, NumberStrategy strategy, double weight, @Nullable InputScale others) {
        var topic = VariableRoles.label(size) + "-" + strategy.name();
        edgeCases.add(new EdgeCase(
                scale, topic, strategy.description(size.name(), ""), weight, 0.5, (preferences, random) -> {
                    if (others != null) {
                        defaults.resize(preferences, others, random);
                    }
                    preferences.setStrategy(size, strategy);
                    preferences.fixFirst(size);
                    preferences.balance(false);
                }));
    }
}
