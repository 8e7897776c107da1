package dev.juez.generator.build;

import static dev.juez.generator.shape.EdgeConstraints.Trait.ACYCLIC;
import static dev.juez.generator.shape.EdgeConstraints.Trait.BIPARTITE;
import static dev.juez.generator.shape.EdgeConstraints.Trait.CONNECTED;
import static dev.juez.generator.shape.EdgeConstraints.Trait.FOREST;
import static dev.juez.generator.shape.EdgeConstraints.Trait.NO_LOOPS;
import static dev.juez.generator.shape.EdgeConstraints.Trait.NO_OPPOSITES;
import static dev.juez.generator.shape.EdgeConstraints.Trait.NO_REPEATS;
import static dev.juez.generator.shape.EdgeConstraints.Trait.STRONGLY_CONNECTED;

import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.feasibility.ConstraintSystem;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.property.DistinctProperty;
import dev.juez.generator.property.GraphProperty;
import dev.juez.generator.shape.ColumnShape;
import dev.juez.generator.shape.EdgeConstraints;
import dev.juez.generator.shape.ShapeBuffer;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds what the constraints require of columns that hold vertices, and prepares those columns for graph shapes. */
public final class GraphColumns {
    private GraphColumns() {}

    /** The graph properties that use this variable as an endpoint of their edges, or as their parent array. */
    public static List<GraphProperty> propertiesOf(ConstraintSystem system, Variable variable) {
        return system.constraints().stream()
                .map(Constraint::predicate)
                .filter(GraphProperty.class::isInstance)
                .map(GraphProperty.class::cast)
                .filter(property -> property.variables().contains(variable)
                        && !property.vertices().variables().contains(variable))
                .toList();
    }

    /** What the spec's bounds, comparisons and properties require of the edges whose endpoints are these variables. */
    public static EdgeConstraints edgeConstraintsOf(ConstraintSystem system, Variable first, Variable second) {
        var traits = EnumSet.noneOf(EdgeConstraints.Trait.class);
        propertiesOf(system, first).forEach(property -> traits.addAll(traitsOf(property)));
        int order = 0;
        var field = system.layout().field(second);
        for (var bound : List.of(field.low(), field.high())) {
            if (bound.variables().contains(first)) {
                order = bound == field.low() ? -1 : 1;
                if (!(bound instanceof VariableReference)) {
                    traits.add(NO_LOOPS);
                }
            }
        }
        var ends = List.of(new VariableReference(first), new VariableReference(second));
        for (var constraint : system.constraints()) {
            if (constraint.predicate() instanceof DistinctProperty distinct
                    && distinct.parts().size() == 2
                    && distinct.variables().equals(Set.of(first, second))) {
                traits.add(NO_REPEATS);
            }
            for (var side : constraint.predicate() instanceof RelationalExpression comparison
                    ? comparison.bothWays()
                    : List.<RelationalExpression>of()) {
                if (side.parts().equals(ends)) {
                    order = side.relation().isUpperBound()
                            ? -1
                            : side.relation().isLowerBound() ? 1 : order;
                    if (!side.relation().allows(0)) {
                        traits.add(NO_LOOPS);
                    }
                }
            }
        }
        return new EdgeConstraints(traits, order);
    }

    private static Set<EdgeConstraints.Trait> traitsOf(GraphProperty property) {
        boolean directed = property.directed();
        return switch (property.kind()) {
            case TREE -> directed ? Set.of(CONNECTED, FOREST, ACYCLIC) : Set.of(CONNECTED, FOREST);
            case CONNECTED -> directed ? Set.of(CONNECTED, STRONGLY_CONNECTED) : Set.of(CONNECTED);
            case SIMPLE -> directed ? Set.of(NO_LOOPS, NO_REPEATS) : Set.of(NO_LOOPS, NO_REPEATS, NO_OPPOSITES);
            case ACYCLIC -> directed ? Set.of(NO_LOOPS, ACYCLIC) : Set.of(FOREST);
            case BIPARTITE -> Set.of(NO_LOOPS, BIPARTITE);
        };
    }

    static ShapeBuffer edgeBuffer(
            BuildState state, Variable first, Variable second, int rows, IntegerRange columnRange) {
        var range = state.graphProperties.computeIfAbsent(first, unused -> propertiesOf(state.system, first)).stream()
                .filter(property ->
                        property.kind() == GraphProperty.Kind.TREE || property.kind() == GraphProperty.Kind.CONNECTED)
                .findFirst()
                .map(property -> IntegerRange.of(
                        property.first(),
                        property.first() + Math.max(1, property.vertices().evaluateLong(state.values)) - 1))
                .orElse(columnRange);
        long low = range.low().longValue();
        long high = range.high().longValue();
        var constraints =
                state.edgeConstraints.computeIfAbsent(first, unused -> edgeConstraintsOf(state.system, first, second));
        return new ShapeBuffer(rows, low, high, state.random).withSecondColumn(low, high, constraints);
    }

    /** Generates a parent array. If the array has a row for the root too, that row gets the variable's least value. */
    static long[] generateParents(
            BuildState state, Variable variable, int rows, IntegerRange columnRange, ColumnShape shape) {
        var tree =
                state.graphProperties.computeIfAbsent(variable, unused -> propertiesOf(state.system, variable)).stream()
                        .findFirst();
        long first = tree.map(GraphProperty::first).orElse(columnRange.low().longValue());
        int marks = tree.filter(property -> property.vertices().evaluateLong(state.values) == rows)
                        .isPresent()
                ? 1
                : 0;
        var parents = new ShapeBuffer(rows - marks, first, columnRange.high().longValue(), state.random)
                .draw(shape)
                .first();
        boolean renumber = tree.isPresent() && !state.layout.field(variable).variesByRow() && state.random.chance(60);
        var others = renumber
                ? state.random.permutation(parents.length)
                : IntStream.range(0, parents.length).toArray();
        var column = new long[rows];
        column[0] = columnRange.low().longValue();
        for (int i = 0; i < parents.length; i++) {
            column[marks + others[i]] =
                    parents[i] == first ? first : first + 1 + others[(int) (parents[i] - first - 1)];
        }
        return column;
    }
}
