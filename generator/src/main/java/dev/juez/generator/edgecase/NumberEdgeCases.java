package dev.juez.generator.edgecase;

import dev.juez.files.Message;
import dev.juez.generator.build.ColumnStatistic;
import dev.juez.generator.build.InputPreferences;
import dev.juez.generator.data.Variable;
import dev.juez.generator.random.NumberStrategy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Edge cases about single numbers, such as the ends of their ranges, and about relations between two or three. */
final class NumberEdgeCases {
    private static final int MAX_PAIRED = 6;

    private final VariableRoles roles;
    private final RandomDefaults defaults;
    private final List<EdgeCase> edgeCases = new ArrayList<>();
    /**
     * The weight of number-theoretic cases. It is higher if the input has no lists, as the problem must be arithmetic.
     */
    private final double arithmeticWeight;

    NumberEdgeCases(VariableRoles roles, RandomDefaults defaults) {
        this.roles = roles;
        this.defaults = defaults;
        arithmeticWeight = roles.columns.isEmpty() ? 1.6 : 0.7;
    }

    List<EdgeCase> all() {
        roles.sizes.forEach(this::addSize);
        roles.scalars.forEach(this::addScalar);
        var numbers = Stream.concat(roles.sizes.stream(), roles.scalars.stream())
                .filter(variable ->
                        variable.alphabet() == null && roles.isOncePerTest(variable) && hasWideRange(variable))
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

    private boolean hasWideRange(Variable variable) {
        return roles.system.limit(variable).width().bitLength() > 2;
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

    private void addScalar(Variable scalar) {
        var limit = roles.system.limit(scalar);
        for (var strategy : NumberStrategy.ENDS.subList(0, hasWideRange(scalar) ? 4 : 2)) {
            for (var magnitude : List.of(
                    RandomDefaults.Magnitude.SMALL, RandomDefaults.Magnitude.HUGE, RandomDefaults.Magnitude.WHOLE)) {
                var scale = magnitude.equals(RandomDefaults.Magnitude.SMALL)
                        ? InputScale.SMALL
                        : magnitude.equals(RandomDefaults.Magnitude.HUGE) && !roles.columns.isEmpty()
                                ? InputScale.MEDIUM
                                : InputScale.MAX;
                var topic = VariableRoles.label(scalar) + "-" + strategy.name() + "-rest-" + magnitude.name();
                edgeCases.add(new EdgeCase(
                        scale,
                        topic,
                        strategy.description(scalar.name(), ""),
                        strategy.weight() * 1.2,
                        0.45,
                        (preferences, random) -> {
                            defaults.applyMagnitude(magnitude, preferences, scalar, random);
                            preferences.setStrategy(scalar, strategy);
                            if (!magnitude.equals(RandomDefaults.Magnitude.SMALL)
                                    && roles.isOncePerTest(scalar)
                                    && random.chance(50)) {
                                preferences.fixFirst(scalar);
                            }
                        }));
            }
        }
        if (!scalar.isPlain() && !scalar.isBig()) {
            return;
        }
        for (var strategy : hasWideRange(scalar)
                ? Stream.concat(NumberStrategy.NOTABLE.stream(), NumberStrategy.POWERS.stream())
                        .toList()
                : List.<NumberStrategy>of()) {
            boolean little =
                    NumberStrategy.NOTABLE.indexOf(strategy) >= 0 && NumberStrategy.NOTABLE.indexOf(strategy) < 3;
            if (!little || limit.low().signum() < 0) {
                for (var scale : little
                        ? List.of(InputScale.SMALL, InputScale.MAX)
                        : List.of(InputScale.MEDIUM, InputScale.MAX)) {
                    addStrategy(
                            scale, scalar, strategy, little ? strategy.weight() : strategy.weight() * arithmeticWeight);
                }
            }
        }
        for (var strategy : hasWideRange(scalar) && !roles.columns.isEmpty()
                ? List.of(NumberStrategy.SMALL, NumberStrategy.UP_TO_SIZE, NumberStrategy.HUGE)
                : List.<NumberStrategy>of()) {
            addStrategy(InputScale.MAX, scalar, strategy, 3);
            addStrategy(InputScale.SMALL, scalar, strategy, 2);
        }
        defaults.sourcesOf(scalar).stream().limit(2).forEach(source -> addDerived(scalar, source));
    }

    private void addStrategy(InputScale scale, Variable scalar, NumberStrategy strategy, double weight) {
        edgeCases.add(new EdgeCase(
                scale,
                VariableRoles.label(scalar) + "-" + strategy.name(),
                strategy.description(scalar.name(), ""),
                weight,
                0.45,
                (preferences, random) -> {
                    preferences.setStrategy(scalar, strategy);
                    preferences.requireExact(scalar);
                }));
    }

    private void addDerived(Variable scalar, Variable source) {
        for (var statistic : ColumnStatistic.values()) {
            var topic = VariableRoles.label(scalar) + "-" + statistic.label() + "-of-" + VariableRoles.label(source);
            for (var scale : List.of(InputScale.SMALL, InputScale.MAX)) {
                edgeCases.add(new EdgeCase(
                        scale,
                        topic,
                        statistic.description(scalar.name(), source.name()),
                        scale == InputScale.MAX ? 2 : 2.5,
                        0.45,
                        (preferences, random) -> {
                            preferences.setStrategy(scalar, NumberStrategy.UNIFORM);
                            preferences.derive(new InputPreferences.DerivedNumber(scalar, statistic, source));
                        }));
            }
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
                            strategy.weight() * (anySize ? 0.8 : arithmeticWeight * 0.8));
                }
            }
        }
        for (var strategy : anySize ? List.<NumberStrategy>of() : NumberStrategy.OVERFLOWING) {
            if (one.high().multiply(other.high()).bitLength() > 31) {
                addRelated(InputScale.LARGE, earlier, later, strategy, 2.3 * arithmeticWeight);
            }
        }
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
                    anySize ? 1.2 : 1.2 * arithmeticWeight,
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
