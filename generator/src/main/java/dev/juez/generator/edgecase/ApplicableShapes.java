package dev.juez.generator.edgecase;

import dev.juez.generator.build.ColumnForm;
import dev.juez.generator.build.GraphColumns;
import dev.juez.generator.build.PointColumns;
import dev.juez.generator.build.ShapeChoice;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.RowNumber;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.property.GraphProperty;
import dev.juez.generator.random.ValueSubrange;
import dev.juez.generator.shape.BracketShapes;
import dev.juez.generator.shape.ColumnShape;
import dev.juez.generator.shape.CopyShapes;
import dev.juez.generator.shape.FunctionalGraphShapes;
import dev.juez.generator.shape.GraphShapes;
import dev.juez.generator.shape.GridShapes;
import dev.juez.generator.shape.NumberShapes;
import dev.juez.generator.shape.PairShapes;
import dev.juez.generator.shape.SequenceShapes;
import dev.juez.generator.shape.TreeShapes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which shapes suit each column of a spec, and with what weight: tree shapes for a tree's edges, and so on. */
final class ApplicableShapes {
    /** A shape that suits a column, weighted by how useful it is for that column. */
    record WeightedShape(ShapeChoice shapeChoice, double weight) {}

    private final VariableRoles roles;
    private final InputLayout layout;
    private final Map<Variable, List<WeightedShape>> options = new LinkedHashMap<>();
    private final Map<Variable, List<WeightedShape>> defaultShapes = new HashMap<>();
    private final Set<Variable> drawnByPartner = new HashSet<>();

    ApplicableShapes(VariableRoles roles, boolean againstHashing) {
        this.roles = roles;
        layout = roles.layout;
        for (var column : roles.columns) {
            if (!drawnByPartner.contains(column)) {
                options.put(column, new ArrayList<>());
                if (!addPointSet(column) && !addNamedGraph(column)) {
                    addGeneralShapes(column, againstHashing);
                }
            }
        }
    }

    Set<Variable> columns() {
        return options.keySet();
    }

    List<WeightedShape> options(Variable column) {
        return options.getOrDefault(column, List.of());
    }

    /**
     * The default shapes for a column that the edge case does not concern. An empty list means uniformly random values.
     */
    List<WeightedShape> defaultShapes(Variable column) {
        return defaultShapes.getOrDefault(column, List.of());
    }

    private boolean addPointSet(Variable column) {
        var points = PointColumns.propertiesOf(roles.system).stream()
                .filter(property -> property.x().equals(column) || property.y().equals(column))
                .findFirst();
        // These shapes name no partner, because PointColumns alone may draw them, and it fills both columns.
        points.filter(property -> property.x().equals(column))
                .ifPresent(property -> add(column, ColumnForm.POINTS, PointColumns.shapesOf(property), 2, null));
        return points.isPresent();
    }

    private boolean addNamedGraph(Variable column) {
        var properties = GraphColumns.propertiesOf(roles.system, column);
        var property = properties.stream().findFirst().orElse(null);
        if (property == null || !(property.from() instanceof VariableReference from)) {
            return false;
        }
        if (property.to() == null) {
            defaultShapes.put(column, add(column, ColumnForm.PARENTS, TreeShapes.AS_PARENTS, 2, null));
            return true;
        }
        if (!(property.to() instanceof VariableReference to)) {
            return false;
        }
        var partner = from.variable().equals(column) ? to.variable() : from.variable();
        if (partner.id() < column.id() || !partner.isPlain() || !column.isPlain()) {
            return false;
        }
        boolean tree = properties.stream().anyMatch(each -> each.kind() == GraphProperty.Kind.TREE);
        var shapes = new ArrayList<>(add(column, ColumnForm.EDGES, TreeShapes.AS_EDGES, tree ? 2 : 0.5, partner));
        if (!tree) {
            shapes.addAll(add(column, ColumnForm.EDGES, GraphShapes.ALL, 1.5, partner));
        }
        shapes.add(new WeightedShape(
                new ShapeChoice(
                        ColumnForm.EDGES,
                        tree ? TreeShapes.AS_EDGES.get(0) : GraphShapes.RANDOM,
                        ValueSubrange.WHOLE,
                        partner,
                        null),
                tree ? 15 : 40));
        defaultShapes.put(column, shapes);
        drawnByPartner.add(partner);
        return true;
    }

    private void addGeneralShapes(Variable column, boolean againstHashing) {
        var field = layout.field(column);
        var loop = layout.loop(column.level());
        boolean position = roles.isPosition(column);
        boolean index = roles.isIndex(column);
        boolean grid = roles.isGridRow(loop);
        if (index) {
            addIndexShapes(column);
        }
        if (position
                && field.high().subexpressions().anyMatch(RowNumber.class::isInstance)
                && loop.fields().get(0).variable().equals(column)) {
            defaultShapes.put(column, add(column, ColumnForm.PARENTS, TreeShapes.AS_PARENTS, 1.5, null));
        }
        if (grid) {
            addGridShapes(column);
        }
        var alphabet = column.alphabet();
        if (alphabet != null && alphabet.words().containsAll(List.of("(", ")")) && alphabet.size() <= 8) {
            var matched = add(column, ColumnForm.SEQUENCE, List.of(BracketShapes.MATCHED), 6, null)
                    .get(0);
            defaultShapes.put(column, List.of(matched, new WeightedShape(ShapeChoice.RANDOM, 2)));
        }
        boolean paired = addPairs(column, position, index);
        double weight = grid ? 0.25 : index ? 0.55 : (paired && position) || isSecondEnd(column) ? 0.3 : 1;
        add(column, ColumnForm.SEQUENCE, SequenceShapes.ANY, weight, null);
        if (roles.system.limit(column).width().bitLength() > 2) {
            add(
                    column,
                    ColumnForm.SEQUENCE,
                    SequenceShapes.ORDERED,
                    column.isPlain() && !position ? weight : weight / 2,
                    null);
        }
        if (column.isPlain() && !position && layout.isWritten(column)) {
            addNumberShapes(column, grid, againstHashing);
        }
        addCopyShapes(column, grid);
    }

    private void addIndexShapes(Variable column) {
        var shapes = new ArrayList<>(add(column, ColumnForm.EXACT, FunctionalGraphShapes.ALL, 1, null));
        // With random indices every walk soon enters the same short cycle, which hides bugs. Permutations avoid that.
        var permutation = ShapeChoice.of(ColumnForm.EXACT, FunctionalGraphShapes.PERMUTATION, ValueSubrange.WHOLE);
        shapes.add(new WeightedShape(permutation, 20));
        shapes.add(new WeightedShape(ShapeChoice.of(ColumnForm.EXACT, SequenceShapes.RANDOM, ValueSubrange.WHOLE), 25));
        defaultShapes.put(column, shapes);
    }

    private void addGridShapes(Variable column) {
        var shapes = add(column, ColumnForm.GRID, GridShapes.ALL, 1.3, null);
        add(column, ColumnForm.GRID, SequenceShapes.ANY, 0.6, null);
        if (column.alphabet() != null) {
            defaultShapes.put(
                    column,
                    shapes.stream()
                            .filter(weightedShape ->
                                    weightedShape.shapeChoice.shape().name().endsWith("-walls"))
                            .toList());
        }
    }

    private void addNumberShapes(Variable column, boolean grid, boolean againstHashing) {
        add(column, grid ? ColumnForm.GRID : ColumnForm.SEQUENCE, NumberShapes.ALL, 1, null);
        if (againstHashing) {
            add(column, ColumnForm.EXACT, NumberShapes.AGAINST_HASHING, 3, null);
        }
        long earlierPositions = layout.loop(column.level()).fields().stream()
                .map(Field::variable)
                .filter(other -> other.id() < column.id() && roles.isPosition(other))
                .count();
        // A number that follows two vertices is taken for an edge's weight.
        if (earlierPositions >= 2) {
            add(column, ColumnForm.EXACT, List.of(GraphShapes.DETOURS), 3, null);
        }
    }

    private boolean isSecondEnd(Variable column) {
        return roles.isPosition(column)
                && options.values().stream()
                        .flatMap(List::stream)
                        .anyMatch(weightedShape -> column.equals(weightedShape.shapeChoice.partner()));
    }

    /**
     * Adds the shapes that fill this column together with the next one in its row. Returns whether they form intervals
     * or edges.
     */
    private boolean addPairs(Variable column, boolean position, boolean index) {
        var partner = roles.columns.stream()
                .filter(other -> other.id() > column.id() && other.level() == column.level())
                .findFirst()
                .orElse(null);
        if (partner == null
                || !column.isPlain()
                || !partner.isPlain()
                || !layout.isWritten(column)
                || !layout.isWritten(partner)
                || isSecondEnd(column)) {
            return false;
        }
        boolean ordered =
                GraphColumns.edgeConstraintsOf(roles.system, column, partner).order() < 0;
        boolean vertices = position && roles.isPosition(partner);
        if (ordered) {
            var shapes = add(column, ColumnForm.EXACT, PairShapes.INTERVALS, 1.5, partner);
            defaultShapes.put(column, List.of(shapes.get(0), shapes.get(0), shapes.get(4)));
        }
        if (vertices) {
            double weight = index ? 0.4 : ordered ? 0.5 : 1.5;
            add(column, ColumnForm.EDGES, GraphShapes.ALL, weight, partner);
            add(column, ColumnForm.EDGES, TreeShapes.AS_EDGES, weight / 3, partner);
            add(column, ColumnForm.EXACT, ordered ? List.of() : PairShapes.INTERVALS.subList(1, 4), 0.7, partner);
        } else if (!position && !roles.isPosition(partner)) {
            add(column, ColumnForm.EXACT, PairShapes.ANY, ordered ? 0.4 : 1, partner);
        }
        return ordered || vertices;
    }

    private void addCopyShapes(Variable column, boolean grid) {
        var sources = new ArrayList<>(roles.columns.stream()
                .filter(other -> other.id() < column.id() && areAlike(other, column))
                .toList());
        var rows = layout.rowLevel(column.level());
        if (!rows.parent().isRoot()
                && !grid
                && (roles.testCount == null || !rows.parent().parent().isRoot())) {
            sources.add(column);
        }
        for (var source : sources.subList(Math.max(0, sources.size() - 2), sources.size())) {
            double weight = source.level() == column.level() && !source.equals(column)
                    ? 0.25
                    : roles.isPosition(column) ? 0.4 : 1.3;
            for (var shape : CopyShapes.ALL) {
                options(column)
                        .add(new WeightedShape(
                                new ShapeChoice(ColumnForm.EXACT, shape, ValueSubrange.WHOLE, null, source),
                                weight * shape.weight()));
            }
        }
    }

    /** Whether the values of one column would make sense if copied to the other. */
    boolean areAlike(Variable one, Variable other) {
        var a = one.alphabet();
        var b = other.alphabet();
        if (a != null || b != null) {
            return a != null && b != null && !Collections.disjoint(a.words(), b.words());
        }
        return layout.isWritten(one)
                && layout.isWritten(other)
                && one.decimals() == other.decimals()
                && roles.isPosition(one) == roles.isPosition(other)
                && !roles.system.limit(one).intersect(roles.system.limit(other)).isEmpty();
    }

    private List<WeightedShape> add(
            Variable column, ColumnForm form, List<ColumnShape> shapes, double weight, @Nullable Variable partner) {
        var added = shapes.stream()
                .map(shape -> new WeightedShape(
                        new ShapeChoice(form, shape, ValueSubrange.WHOLE, partner, null), weight * shape.weight()))
                .toList();
        options(column).addAll(added);
        return added;
    }
}
