package dev.juez.generator.edgecase;

import dev.juez.files.Message;
import dev.juez.generator.build.ColumnForm;
import dev.juez.generator.build.InputPreferences;
import dev.juez.generator.build.ShapeChoice;
import dev.juez.generator.data.Variable;
import dev.juez.generator.random.NumberStrategy;
import dev.juez.generator.random.ValueSubrange;
import dev.juez.generator.shape.ColumnShape;
import dev.juez.generator.shape.CopyShapes;
import dev.juez.generator.shape.FunctionalGraphShapes;
import java.util.ArrayList;
import java.util.List;

/**
 * Edge cases for columns of indices that a program follows from row to row. Such a walk depends on all the index
 * columns and on its own length, so each shape is given to every column and combined with several choices of the other
 * sizes and scalars.
 */
final class IndexWalkEdgeCases {
    /** The strategies for the other sizes and for the scalars that are combined with a shape. */
    private record Combination(String name, NumberStrategy sizes, NumberStrategy numbers, double weight) {}

    private static final List<Combination> COMBINATIONS = List.of(
            new Combination("short-steps-far", NumberStrategy.between(1, 1), NumberStrategy.HUGE, 2.2),
            new Combination("short-steps-near-size", NumberStrategy.between(1, 1), NumberStrategy.NEAR_OTHER, 1.5),
            new Combination("short-steps-within-size", NumberStrategy.between(1, 2), NumberStrategy.UP_TO_SIZE, 1.2),
            new Combination("few-steps-far", NumberStrategy.between(2, 7), NumberStrategy.UNIFORM, 1.3),
            new Combination("prime-steps-far", NumberStrategy.LARGE_PRIME, NumberStrategy.HUGE, 1.7),
            new Combination("long-steps-far", NumberStrategy.GREATEST, NumberStrategy.GREATEST, 1.4));

    private final VariableRoles roles;
    private final ApplicableShapes applicableShapes;

    IndexWalkEdgeCases(VariableRoles roles, ApplicableShapes applicableShapes) {
        this.roles = roles;
        this.applicableShapes = applicableShapes;
    }

    List<EdgeCase> all() {
        var edgeCases = new ArrayList<EdgeCase>();
        var columns = applicableShapes.columns().stream().filter(roles::isIndex).toList();
        if (columns.isEmpty() || (roles.sizes.size() < 2 && roles.scalars.isEmpty())) {
            return edgeCases;
        }
        var first = columns.get(0);
        for (var shape : FunctionalGraphShapes.ALL.stream()
                .filter(each -> each.weight() > 1)
                .toList()) {
            for (var combination : COMBINATIONS) {
                var reason = Message.of(
                        "generator",
                        "idea.both",
                        Message.of("generator", "idea.shape", first.name(), shape.description()),
                        Message.of("generator", "crossing." + combination.name));
                for (var scale : List.of(InputScale.SMALL, InputScale.MEDIUM, InputScale.MAX)) {
                    double weight = shape.weight() * combination.weight * (scale == InputScale.MAX ? 1.3 : 0.8);
                    edgeCases.add(new EdgeCase(
                            scale,
                            shape.name() + "-" + combination.name,
                            reason,
                            weight,
                            0.6,
                            (preferences, random) -> combine(columns, shape, combination, scale, preferences)));
                }
            }
        }
        return edgeCases;
    }

    private void combine(
            List<Variable> columns,
            ColumnShape shape,
            Combination combination,
            InputScale scale,
            InputPreferences preferences) {
        var first = columns.get(0);
        preferences.setShape(first, ShapeChoice.of(ColumnForm.EXACT, shape, ValueSubrange.WHOLE));
        // With identical columns the walk's stride would share a factor with most cycle lengths; double steps avoid
        // that.
        var copyShape =
                combination.sizes.equals(NumberStrategy.GREATEST) ? FunctionalGraphShapes.TWICE : CopyShapes.COPY;
        columns.stream()
                .skip(1)
                .forEach(other -> preferences.setShape(
                        other, new ShapeChoice(ColumnForm.EXACT, copyShape, ValueSubrange.WHOLE, null, first)));
        var own = roles.layout.loop(first.level()).count().variables();
        roles.sizes.stream()
                .filter(size -> !own.contains(size))
                .forEach(size -> preferences.setStrategy(size, combination.sizes));
        own.forEach(preferences::fixFirst);
        own.stream()
                .filter(size -> scale == InputScale.MAX)
                .forEach(size -> preferences.setStrategy(size, NumberStrategy.GREATEST));
        roles.scalars.stream()
                .filter(Variable::isPlain)
                .forEach(scalar -> preferences.setStrategy(scalar, combination.numbers, List.copyOf(own)));
    }
}
