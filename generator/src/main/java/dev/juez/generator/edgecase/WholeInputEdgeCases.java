package dev.juez.generator.edgecase;

import dev.juez.files.Message;
import dev.juez.generator.build.ColumnForm;
import dev.juez.generator.build.InputPreferences;
import dev.juez.generator.build.ShapeChoice;
import dev.juez.generator.data.Variable;
import dev.juez.generator.random.NumberStrategy;
import dev.juez.generator.random.SeededRandom;
import dev.juez.generator.random.ValueSubrange;
import dev.juez.generator.shape.ColumnShape;
import dev.juez.generator.shape.NumberShapes;
import dev.juez.generator.shape.SequenceShapes;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Edge cases that treat all the values of an input alike, such as all minimal, all maximal or all random. */
final class WholeInputEdgeCases {
    /** One value everywhere: the strategy that gives it to scalars, and the shape that gives it to columns. */
    private record Fill(NumberStrategy strategy, ColumnShape shape) {
        static final Fill LEAST = new Fill(NumberStrategy.LEAST, SequenceShapes.ALL_LEAST);
        static final Fill GREATEST = new Fill(NumberStrategy.GREATEST, SequenceShapes.ALL_GREATEST);
        static final Fill ZERO = new Fill(NumberStrategy.ZERO, NumberShapes.ALL_ZERO);
        static final Fill ONE = new Fill(NumberStrategy.ONE, NumberShapes.ALL_ONE);
    }

    private final VariableRoles roles;
    private final RandomDefaults defaults;

    /** The columns that hold values, rather than positions or vertices. */
    private final List<Variable> columns;

    private final List<EdgeCase> edgeCases = new ArrayList<>();

    WholeInputEdgeCases(VariableRoles roles, RandomDefaults defaults) {
        this.roles = roles;
        this.defaults = defaults;
        columns = roles.columns.stream().filter(roles::holdsValues).toList();
    }

    List<EdgeCase> all() {
        for (var scale : InputScale.values()) {
            edgeCases.add(EdgeCase.random(scale));
        }
        add(
                InputScale.TINY,
                "all-min",
                12,
                (preferences, random) -> fill(preferences, NumberStrategy.LEAST, Fill.LEAST));
        add(
                InputScale.MAX,
                "all-max",
                12,
                (preferences, random) -> fill(preferences, NumberStrategy.GREATEST, Fill.GREATEST));
        add(
                InputScale.TINY,
                "max-values",
                5,
                (preferences, random) -> fill(preferences, NumberStrategy.LEAST, Fill.GREATEST));
        add(InputScale.SMALL, "max-values", 4, (preferences, random) -> fill(preferences, null, Fill.GREATEST));
        add(InputScale.SMALL, "min-values", 3, (preferences, random) -> fill(preferences, null, Fill.LEAST));
        add(
                InputScale.MAX,
                "min-values",
                6,
                (preferences, random) -> fill(preferences, NumberStrategy.GREATEST, Fill.LEAST));
        add(InputScale.MAX, "all-random", 8, (preferences, random) -> {
            defaults.applyMagnitude(RandomDefaults.Magnitude.WHOLE, preferences, null, random);
            defaults.maximiseSizes(preferences, roles.sizes);
        });
        for (var scale : List.of(InputScale.MEDIUM, InputScale.MAX)) {
            add(
                    scale,
                    "huge-values",
                    scale == InputScale.MAX ? 6 : 3,
                    (preferences, random) ->
                            defaults.applyMagnitude(RandomDefaults.Magnitude.HUGE, preferences, null, random));
        }
        addFilled("zeros", Fill.ZERO, BigInteger.ZERO);
        addFilled("ones", Fill.ONE, BigInteger.ONE);
        addSelfMatching();
        addMixtures();
        return edgeCases;
    }

    /** Adds cases with every value equal to one inside its range, such as 0, so that all subarrays and pairs tie. */
    private void addFilled(String topic, Fill fill, BigInteger value) {
        if (columns.stream()
                .filter(Variable::isPlain)
                .map(roles.system::limit)
                .anyMatch(limit -> limit.contains(value) && limit.low().compareTo(value) < 0)) {
            boolean zero = fill.equals(Fill.ZERO);
            add(InputScale.SMALL, topic, zero ? 4 : 2, (preferences, random) -> fill(preferences, null, fill));
            add(
                    InputScale.MAX,
                    topic,
                    zero ? 8 : 3,
                    (preferences, random) -> fill(preferences, NumberStrategy.GREATEST, fill));
        }
    }

    /**
     * Adds the worst cases of pattern matching: a constant text and a pattern half as long, with at most one odd value.
     */
    private void addSelfMatching() {
        if (columns.size() != 2
                || roles.sizes.size() != 2
                || columns.get(0).level() == columns.get(1).level()) {
            return;
        }
        var shapes = List.of(SequenceShapes.ALL_LEAST, SequenceShapes.OUTLIER_FIRST, SequenceShapes.OUTLIER_LAST);
        for (var shape : shapes) {
            var reason =
                    Message.of("generator", "idea.half-as-long", columns.get(1).name(), shape.description());
            double weight = columns.get(0).isPlain() ? 3 : 8;
            edgeCases.add(new EdgeCase(
                    InputScale.MAX, "half-as-long-" + shape.name(), reason, weight, 0.2, (preferences, random) -> {
                        fill(preferences, NumberStrategy.GREATEST, Fill.LEAST);
                        preferences.setShape(
                                columns.get(1),
                                ShapeChoice.of(
                                        ColumnForm.SEQUENCE,
                                        SequenceShapes.usingLeastTwoValues(shape),
                                        ValueSubrange.WHOLE));
                        preferences.setStrategy(roles.sizes.get(1), NumberStrategy.HALF_OF, roles.sizes.subList(0, 1));
                        preferences.pickInEachRow(roles.sizes.get(1));
                    }));
        }
    }

    /** Adds cases in which all the numeric columns use the same few values, so that values in a row coincide. */
    private void addMixtures() {
        var numbers = columns.stream().filter(Variable::isPlain).toList();
        if (numbers.size() < 2) {
            return;
        }
        double weight = Math.min(7, 2 + numbers.size());
        for (var scale : List.of(InputScale.MEDIUM, InputScale.MAX)) {
            mixture(scale, "tiny-values", SequenceShapes.RANDOM, ValueSubrange.TINY, weight, numbers);
            mixture(scale, "small-values", SequenceShapes.RANDOM, ValueSubrange.SMALL, weight, numbers);
            mixture(scale, "near-the-ends", NumberShapes.NEAR_THE_ENDS, ValueSubrange.WHOLE, weight, numbers);
            mixture(scale, "notable-values", NumberShapes.NOTABLE, ValueSubrange.WHOLE, weight, numbers);
            mixture(scale, "every-magnitude", NumberShapes.EVERY_MAGNITUDE, ValueSubrange.WHOLE, weight, numbers);
        }
    }

    private void mixture(
            InputScale scale,
            String topic,
            ColumnShape shape,
            ValueSubrange subrange,
            double weight,
            List<Variable> numbers) {
        var description = subrange == ValueSubrange.WHOLE ? shape.description() : subrange.description();
        var reason = Message.of(
                "generator", "idea.shape", numbers.stream().map(Variable::name).toList(), description);
        edgeCases.add(new EdgeCase(
                scale,
                "all-" + topic,
                reason,
                weight,
                0.5,
                (preferences, random) -> numbers.forEach(
                        column -> preferences.setShape(column, ShapeChoice.of(ColumnForm.SEQUENCE, shape, subrange)))));
    }

    private void fill(InputPreferences preferences, @Nullable NumberStrategy sizes, Fill fill) {
        if (NumberStrategy.GREATEST.equals(sizes)) {
            defaults.maximiseSizes(preferences, roles.sizes);
        } else if (sizes != null) {
            roles.sizes.forEach(size -> preferences.setStrategy(size, sizes));
            Optional.ofNullable(roles.testCount).ifPresent(count -> preferences.setStrategy(count, sizes));
        }
        roles.scalars.forEach(scalar -> preferences.setStrategy(scalar, fill.strategy));
        columns.forEach(column ->
                preferences.setShape(column, ShapeChoice.of(ColumnForm.SEQUENCE, fill.shape, ValueSubrange.WHOLE)));
    }

    private void add(InputScale scale, String topic, double weight, BiConsumer<InputPreferences, SeededRandom> focus) {
        edgeCases.add(new EdgeCase(scale, topic, Message.of("generator", "idea." + topic), weight, 0.3, focus));
    }
}
