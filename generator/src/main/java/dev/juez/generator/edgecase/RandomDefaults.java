package dev.juez.generator.edgecase;

import static java.util.Objects.requireNonNull;

import dev.juez.generator.build.ColumnStatistic;
import dev.juez.generator.build.InputPreferences;
import dev.juez.generator.build.ShapeChoice;
import dev.juez.generator.data.Variable;
import dev.juez.generator.random.NumberStrategy;
import dev.juez.generator.random.SeededRandom;
import dev.juez.generator.random.ValueSubrange;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses at random everything that an edge case leaves open. The choices are mostly ordinary, so that they do not mask
 * the edge case.
 */
final class RandomDefaults {
    private static final int ROW_VARIANTS = 60;

    /**
     * A list length that is long enough to have structure, and short enough to occur by chance within a longer list.
     */
    static final NumberStrategy SHORT = NumberStrategy.between(3, 9);

    /** How large an input's values are: the subrange for its columns and the strategy for its scalars. */
    record Magnitude(String name, ValueSubrange subrange, NumberStrategy strategy) {
        static final Magnitude SMALL = new Magnitude("small", ValueSubrange.SMALL, NumberStrategy.SMALL);
        static final Magnitude TINY = new Magnitude("tiny", ValueSubrange.TINY, NumberStrategy.SMALL);
        static final Magnitude SIZED = new Magnitude("sized", ValueSubrange.UP_TO_SIZE, NumberStrategy.UP_TO_SIZE);
        static final Magnitude MIDDLING =
                new Magnitude("middling", ValueSubrange.MIDDLING, NumberStrategy.ANY_MAGNITUDE);
        static final Magnitude WHOLE = new Magnitude("random", ValueSubrange.WHOLE, NumberStrategy.UNIFORM);
        static final Magnitude HUGE = new Magnitude("huge", ValueSubrange.WHOLE, NumberStrategy.HUGE);
    }

    private static final List<Magnitude> FOR_SMALL = List.of(
            Magnitude.SMALL,
            Magnitude.SMALL,
            Magnitude.SMALL,
            Magnitude.TINY,
            Magnitude.SIZED,
            Magnitude.SIZED,
            Magnitude.MIDDLING,
            Magnitude.WHOLE);
    private static final List<Magnitude> FOR_MEDIUM = List.of(
            Magnitude.SMALL,
            Magnitude.TINY,
            Magnitude.SIZED,
            Magnitude.SIZED,
            Magnitude.MIDDLING,
            Magnitude.MIDDLING,
            Magnitude.WHOLE);
    private static final List<Magnitude> FOR_LARGE = List.of(
            Magnitude.WHOLE,
            Magnitude.WHOLE,
            Magnitude.WHOLE,
            Magnitude.HUGE,
            Magnitude.HUGE,
            Magnitude.SIZED,
            Magnitude.SMALL,
            Magnitude.MIDDLING);
    private static final List<NumberStrategy> ANY_NUMBER = List.of(
            NumberStrategy.SMALL,
            NumberStrategy.UP_TO_SIZE,
            NumberStrategy.UP_TO_SIZE,
            NumberStrategy.ANY_MAGNITUDE,
            NumberStrategy.UNIFORM,
            NumberStrategy.HUGE);
    private static final List<NumberStrategy> LESSER_SIZE = List.of(
            NumberStrategy.LARGE_PRIME,
            NumberStrategy.HUGE,
            NumberStrategy.UNIFORM,
            NumberStrategy.SMALL,
            NumberStrategy.between(1, 1));

    private final VariableRoles roles;
    private final ApplicableShapes applicableShapes;

    RandomDefaults(VariableRoles roles, ApplicableShapes applicableShapes) {
        this.roles = roles;
        this.applicableShapes = applicableShapes;
    }

    /**
     * Random preferences for a scale. {@code unusualPercent} is the percentage chance that a column gets an unusual
     * shape.
     */
    InputPreferences randomPreferences(InputScale scale, int unusualPercent, SeededRandom random) {
        var preferences = new InputPreferences();
        var magnitude = random.pick(
                scale.compareTo(InputScale.SMALL) <= 0
                        ? FOR_SMALL
                        : scale == InputScale.MEDIUM ? FOR_MEDIUM : FOR_LARGE);
        for (var column : applicableShapes.columns()) {
            var options = random.chance(unusualPercent)
                    ? applicableShapes.options(column)
                    : applicableShapes.defaultShapes(column);
            var shapeChoice = options.isEmpty()
                    ? ShapeChoice.RANDOM
                    : weighted(options, random).shapeChoice();
            if (!preferences.isDrawnAsPartner(column)) {
                preferences.setShape(
                        column,
                        shapeChoice.withSubrange(
                                subrange(column, random.chance(85) ? magnitude : random.pick(FOR_MEDIUM), random)));
            }
        }
        for (var scalar : roles.scalars) {
            var strategy = scalar.alphabet() != null
                    ? NumberStrategy.UNIFORM
                    : random.chance(65) ? magnitude.strategy : random.pick(ANY_NUMBER);
            preferences.setStrategy(
                    scalar, !roles.isOncePerTest(scalar) && random.chance(50) ? NumberStrategy.ANY_NOTABLE : strategy);
            var sources = sourcesOf(scalar);
            if (!sources.isEmpty() && random.chance(20)) {
                preferences.derive(new InputPreferences.DerivedNumber(
                        scalar, random.pick(List.of(ColumnStatistic.values())), random.pick(sources)));
            }
        }
        resize(preferences, scale, random);
        return preferences;
    }

    /** Sets the preferred sizes, and the number of tests, for a scale. */
    void resize(InputPreferences preferences, InputScale scale, SeededRandom random) {
        var count = roles.testCount;
        if (count != null) {
            boolean limited = !roles.system.budgets().isEmpty();
            preferences.setStrategy(
                    count,
                    scale == InputScale.MAX
                            ? (limited && random.chance(40) ? NumberStrategy.between(2, 5) : NumberStrategy.GREATEST)
                            : NumberStrategy.between(1, scale == InputScale.LARGE ? 10 : 40));
            preferences.fixFirst(count);
        }
        var order = scale == InputScale.MAX ? random.shuffled(roles.sizes) : roles.sizes;
        var lesser = scale.compareTo(InputScale.MEDIUM) >= 0 && order.size() > 1 && random.chance(30)
                ? order.get(order.size() - 1)
                : null;
        for (int i = order.size() - 1; i >= 0; i--) {
            var size = order.get(i);
            boolean ragged = !roles.isOncePerTest(size) && random.chance(scale == InputScale.MAX ? 35 : 100);
            var strategy = size.equals(lesser)
                    ? (scale == InputScale.MAX ? random.pick(LESSER_SIZE) : SHORT)
                    : scale.sizeStrategy(i > 0 && random.chance(50));
            preferences.setStrategy(
                    size,
                    !ragged
                            ? strategy
                            : scale == InputScale.MAX
                                    ? NumberStrategy.UNIFORM
                                    : NumberStrategy.between(0, scale == InputScale.TINY ? 3 : random.between(3, 12)));
            if (!ragged && (scale == InputScale.MAX || size.level().isRoot())) {
                preferences.fixFirst(size);
            } else {
                preferences.pickInEachRow(size);
            }
        }
        if (count != null && scale == InputScale.MAX && !preferences.prefersGreatest(count)) {
            preferences.fixFirst(count);
        }
        preferences.balance(random.chance(65));
    }

    /** Prefers the maximum for these sizes and then, with lower priority, for the number of tests. */
    void maximiseSizes(InputPreferences preferences, List<Variable> sizes) {
        sizes.forEach(size -> preferences.setStrategy(size, NumberStrategy.GREATEST));
        var count = roles.testCount;
        if (count != null) {
            preferences.setStrategy(count, NumberStrategy.GREATEST);
            preferences.fixLast(count);
        }
    }

    /** Gives the tests of a multi-test input different small random preferences. */
    void varyRows(InputPreferences preferences, InputScale scale, SeededRandom random) {
        var variants = new ArrayList<InputPreferences>();
        for (int i = 0; i < ROW_VARIANTS; i++) {
            variants.add(randomPreferences(random.chance(25) ? InputScale.TINY : scale, 40, random));
        }
        var loop = requireNonNull(roles.testLoop);
        preferences.varyRows(loop.level(), variants);
        roles.sizes.stream().filter(size -> !size.level().isRoot()).forEach(preferences::pickInEachRow);
    }

    /** Applies a magnitude to every column, and to every scalar except {@code excepted}. */
    void applyMagnitude(
            Magnitude magnitude, InputPreferences preferences, @Nullable Variable excepted, SeededRandom random) {
        roles.scalars.stream()
                .filter(scalar -> !scalar.equals(excepted))
                .forEach(scalar -> preferences.setStrategy(scalar, magnitude.strategy));
        for (var column : applicableShapes.columns()) {
            var subrange = magnitude.equals(Magnitude.HUGE) && !roles.isPosition(column) && column.isPlain()
                    ? ValueSubrange.TOP
                    : subrange(column, magnitude, random);
            preferences
                    .shapeChoice(column)
                    .ifPresent(shapeChoice -> preferences.setShape(column, shapeChoice.withSubrange(subrange)));
        }
    }

    private ValueSubrange subrange(Variable column, Magnitude magnitude, SeededRandom random) {
        if (roles.isPosition(column) || !roles.layout.isWritten(column)) {
            return ValueSubrange.WHOLE;
        }
        var alphabet = column.alphabet();
        if (alphabet != null) {
            return alphabet.size() <= 6 || magnitude.subrange == ValueSubrange.WHOLE || random.chance(15)
                    ? ValueSubrange.WHOLE
                    : random.chance(75) ? ValueSubrange.TINY : ValueSubrange.TOP;
        }
        return magnitude.subrange;
    }

    /** The columns from which a scalar could be derived by a {@link ColumnStatistic}. */
    List<Variable> sourcesOf(Variable scalar) {
        if (!scalar.isPlain() || !roles.layout.isWritten(scalar) || roles.system.hasDependents(scalar)) {
            return List.of();
        }
        return roles.columns.stream()
                .filter(column -> column.isPlain()
                        && roles.layout.isWritten(column)
                        && column.decimals() == scalar.decimals()
                        && !roles.isPosition(column))
                .filter(column -> scalar.level().encloses(column.level()))
                .toList();
    }

    private static ApplicableShapes.WeightedShape weighted(
            List<ApplicableShapes.WeightedShape> options, SeededRandom random) {
        long left = random.between(
                1,
                options.stream()
                        .mapToLong(weightedShape -> Math.round(weightedShape.weight() * 100))
                        .sum());
        int chosen = -1;
        while (left > 0) {
            left -= Math.round(options.get(++chosen).weight() * 100);
        }
        return options.get(chosen);
    }
}
