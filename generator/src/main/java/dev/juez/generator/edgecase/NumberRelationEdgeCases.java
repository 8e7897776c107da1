package dev.juez.generator.edgecase;

import dev.juez.files.Message;
import dev.juez.generator.data.Variable;
import dev.juez.generator.random.NumberStrategy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Edge cases about two or three single numbers together, such as equal ones or a product that overflows. */
final class NumberRelationEdgeCases {
    private static final int MAX_PAIRED = 6;

    private final VariableRoles roles;
    private final RandomDefaults defaults;
    private final List<EdgeCase> edgeCases = new ArrayList<>();

    NumberRelationEdgeCases(VariableRoles roles, RandomDefaults defaults) {
        this.roles = roles;
        this.defaults = defaults;
    }

    List<EdgeCase> all() {

        var numbers = Stream.concat(roles.sizes.stream(), roles.scalars.stream())
                .filter(variable ->
                        variable.alphabet() == null && roles.isOncePerTest(variable) && roles.hasWideRange(variable))
                .sorted(Comparator.comparingInt(Variable::id))
                .limit(MAX_PAIRED)
                .toList();
        for (var later : numbers) {
            numbers.stream()
                    .filter(earlier -> earlier.id() < later.id() && earlier.decimals() == later.decimals())
                    .forEach(earlier -> addPair(earlier, later));
        }
        for (int i = 0; i < numbers.size() && roles.hasOnlyNumbers(); i++) {
            for (int j = i + 1; j < numbers.size(); j++) {
                for (var last : numbers.subList(j + 1, numbers.size())) {
                    addTriple(numbers.get(i), numbers.get(j), last);
                }
            }
        }
        return edgeCases;
    }

    /** Makes one number the difference of two others, so that a sum lands exactly on a bound. The rest are mostly 1. */
    private void addTriple(Variable first, Variable second, Variable last) {
        var topic = VariableRoles.label(last) + "-between-" + VariableRoles.label(first) + "-"
                + VariableRoles.label(second);
        var reason = NumberStrategy.EQUAL.description(last.name(), "|" + first.name() + " - " + second.name() + "|");
        for (var scale : List.of(InputScale.SMALL, InputScale.LARGE)) {
            edgeCases.add(new EdgeCase(scale, topic, reason, 4, 0.5, (preferences, random) -> {
                roles.scalars.stream()
                        .filter(other -> !other.equals(first)
                                && !other.equals(second)
                                && (scale == InputScale.SMALL || random.chance(60)))
                        .forEach(other -> preferences.setStrategy(other, NumberStrategy.between(1, 1)));
                preferences.setStrategy(last, NumberStrategy.EQUAL, List.of(first, second));
                preferences.requireExact(last);
            }));
        }
    }

    private void addPair(Variable earlier, Variable later) {
        boolean anySize = roles.sizes.contains(earlier) || roles.sizes.contains(later);
        var one = roles.system.limit(earlier);
        var other = roles.system.limit(later);
        for (var strategy : NumberStrategy.RELATED) {
            if (!strategy.name().equals("opposite-of") || other.low().signum() < 0) {
                for (var scale : List.of(InputScale.SMALL, InputScale.MAX)) {
                    addRelated(
                            scale,
                            earlier,
                            later,
                            strategy,
                            strategy.weight() * (anySize ? 0.8 : roles.arithmeticWeight() * 0.8));
                }
            }
        }
        for (var strategy : anySize ? List.<NumberStrategy>of() : NumberStrategy.OVERFLOWING) {
            if (one.high().multiply(other.high()).bitLength() > 31) {
                addRelated(InputScale.LARGE, earlier, later, strategy, 2.3 * roles.arithmeticWeight());
            }
        }
        addCorners(earlier, later, anySize ? 1.2 : 1.2 * roles.arithmeticWeight());
    }

    /** Each of the two numbers at either end of its range. */
    private void addCorners(Variable earlier, Variable later, double weight) {
        for (int corner = 0; corner < 4; corner++) {
            var first = corner < 2 ? NumberStrategy.LEAST : NumberStrategy.GREATEST;
            var second = corner % 2 == 0 ? NumberStrategy.LEAST : NumberStrategy.GREATEST;
            var topic = VariableRoles.label(earlier) + "-" + first.name() + "-" + VariableRoles.label(later) + "-"
                    + second.name();
            var reason = Message.of(
                    "generator",
                    "idea.both",
                    first.description(earlier.name(), ""),
                    second.description(later.name(), ""));
            edgeCases.add(new EdgeCase(
                    corner == 0 ? InputScale.MEDIUM : InputScale.MAX,
                    topic,
                    reason,
                    weight,
                    0.3,
                    (preferences, random) -> {
                        preferences.setStrategy(earlier, first);
                        preferences.setStrategy(later, second);
                    }));
        }
    }

    private void addRelated(
            InputScale scale, Variable earlier, Variable later, NumberStrategy strategy, double weight) {
        var topic = VariableRoles.label(later) + "-" + strategy.name() + "-" + VariableRoles.label(earlier);
        boolean overflowing = NumberStrategy.OVERFLOWING.contains(strategy);
        edgeCases.add(new EdgeCase(
                scale,
                topic,
                strategy.description(later.name(), earlier.name()),
                weight,
                0.45,
                (preferences, random) -> {
                    if (overflowing) {
                        defaults.applyMagnitude(RandomDefaults.Magnitude.HUGE, preferences, null, random);
                        preferences.setStrategy(
                                earlier, random.chance(50) ? NumberStrategy.HUGE : NumberStrategy.ANY_MAGNITUDE);
                    } else if (!roles.sizes.contains(earlier) && random.chance(50)) {
                        // Keeps the earlier number small enough that the later one can be a multiple of it.
                        preferences.setStrategy(
                                earlier,
                                roles.sizes.contains(later)
                                        ? NumberStrategy.UP_TO_SIZE
                                        : scale == InputScale.MAX
                                                ? NumberStrategy.ANY_MAGNITUDE
                                                : NumberStrategy.SMALL);
                    }
                    preferences.setStrategy(later, strategy, List.of(earlier));
                    preferences.pickInEachRow(later);
                    preferences.requireExact(later);
                }));
    }
}
