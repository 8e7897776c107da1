package dev.juez.generator.edgecase;

import dev.juez.files.Message;
import dev.juez.generator.build.InputPreferences;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.random.NumberStrategy;
import dev.juez.generator.random.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Edge cases for an input that holds many tests, each of which a program must start afresh. */
final class ManyTestsEdgeCases {
    private final VariableRoles roles;
    private final RandomDefaults defaults;
    private final List<EdgeCase> edgeCases = new ArrayList<>();

    ManyTestsEdgeCases(VariableRoles roles, RandomDefaults defaults) {
        this.roles = roles;
        this.defaults = defaults;
    }

    List<EdgeCase> all() {
        if (roles.testLoop != null) {
            VariableReference.variableOf(roles.testLoop.count()).ifPresent(this::addForCount);
        }
        return edgeCases;
    }

    private void addForCount(Variable count) {
        for (var scale : List.of(InputScale.TINY, InputScale.SMALL, InputScale.MEDIUM)) {
            var reason = Message.of("generator", "idea.many-tests");
            edgeCases.add(new EdgeCase(
                    scale, "many-tests", reason, roles.testCount == null ? 4 : 9, 0.8, (preferences, random) -> {
                        defaults.varyRows(preferences, scale, random);
                        preferences.setStrategy(count, NumberStrategy.between(300, 1000));
                        preferences.fixFirst(count);
                    }));
        }
        addAtMax("many-tests", 10, (preferences, random) -> {
            defaults.varyRows(preferences, InputScale.SMALL, random);
            preferences.setStrategy(count, NumberStrategy.GREATEST);
            preferences.fixFirst(count);
            preferences.balance(false);
        });
        addAtMax("one-large-among-many", 6, (preferences, random) -> {
            roles.sizes.forEach(size -> {
                preferences.setStrategy(size, NumberStrategy.GREATEST);
                preferences.pickInEachRow(size);
            });
            preferences.setStrategy(
                    count, random.chance(50) ? NumberStrategy.GREATEST : NumberStrategy.between(10, 1000));
            preferences.fixFirst(count);
            preferences.shareGreedily(true);
        });
    }

    private void addAtMax(String topic, double weight, BiConsumer<InputPreferences, SeededRandom> adjustment) {
        edgeCases.add(
                new EdgeCase(InputScale.MAX, topic, Message.of("generator", "idea." + topic), weight, 0.3, adjustment));
    }
}
