package dev.juez.generator.edgecase;

import dev.juez.generator.build.ColumnStatistic;
import dev.juez.generator.build.InputPreferences;
import dev.juez.generator.data.Variable;
import dev.juez.generator.edgecase.RandomDefaults.Magnitude;
import dev.juez.generator.random.NumberStrategy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Edge cases about one scalar that is not a size: the ends of its range, notable numbers, and statistics of a column.
 */
final class ScalarEdgeCases {
    private final VariableRoles roles;
    private final RandomDefaults defaults;
    private final List<EdgeCase> edgeCases = new ArrayList<>();

    ScalarEdgeCases(VariableRoles roles, RandomDefaults defaults) {
        this.roles = roles;
        this.defaults = defaults;
    }

    List<EdgeCase> all() {
        roles.scalars.forEach(this::addScalar);
        return edgeCases;
    }

    private void addScalar(Variable scalar) {
        boolean wide = roles.hasWideRange(scalar);
        for (var strategy : NumberStrategy.ENDS.subList(0, wide ? 4 : 2)) {
            addEnd(InputScale.SMALL, scalar, strategy, Magnitude.SMALL);
            addEnd(roles.hasOnlyNumbers() ? InputScale.MAX : InputScale.MEDIUM, scalar, strategy, Magnitude.HUGE);
            addEnd(InputScale.MAX, scalar, strategy, Magnitude.WHOLE);
        }
        if (!scalar.isPlain() && !scalar.isBig()) {
            return;
        }
        if (wide) {
            addNotableNumbers(scalar);
        }
        if (wide && !roles.hasOnlyNumbers()) {
            for (var strategy : List.of(NumberStrategy.SMALL, NumberStrategy.UP_TO_SIZE, NumberStrategy.HUGE)) {
                addStrategy(InputScale.MAX, scalar, strategy, 3);
                addStrategy(InputScale.SMALL, scalar, strategy, 2);
            }
        }
        defaults.sourcesOf(scalar).stream().limit(2).forEach(source -> addDerived(scalar, source));
    }

    /** Puts the scalar at an end of its range, and gives the rest of the input this magnitude. */
    private void addEnd(InputScale scale, Variable scalar, NumberStrategy end, Magnitude rest) {
        var topic = VariableRoles.label(scalar) + "-" + end.name() + "-rest-" + rest.name();
        var reason = end.description(scalar.name(), "");
        edgeCases.add(new EdgeCase(scale, topic, reason, end.weight() * 1.2, 0.45, (preferences, random) -> {
            defaults.applyMagnitude(rest, preferences, scalar, random);
            preferences.setStrategy(scalar, end);
            if (!rest.equals(Magnitude.SMALL) && roles.isOncePerTest(scalar) && random.chance(50)) {
                preferences.fixFirst(scalar);
            }
        }));
    }

    private void addNotableNumbers(Variable scalar) {
        var nearZero = NumberStrategy.NOTABLE.subList(0, 3);
        // Without negative values, the numbers near zero are the range's lower end, which has its own cases.
        if (roles.system.limit(scalar).low().signum() < 0) {
            for (var strategy : nearZero) {
                addStrategy(InputScale.SMALL, scalar, strategy, strategy.weight());
                addStrategy(InputScale.MAX, scalar, strategy, strategy.weight());
            }
        }
        Stream.concat(NumberStrategy.NOTABLE.stream().skip(nearZero.size()), NumberStrategy.POWERS.stream())
                .forEach(strategy -> {
                    double weight = strategy.weight() * roles.arithmeticWeight();
                    addStrategy(InputScale.MEDIUM, scalar, strategy, weight);
                    addStrategy(InputScale.MAX, scalar, strategy, weight);
                });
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
}
