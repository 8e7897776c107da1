package dev.juez.generator.parser;

import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.property.GraphProperty;
import dev.juez.generator.property.ReachableProperty;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Binds the properties of graphs, such as {@code tree(N, u, v)} and {@code reachable(s, t, u, v)}. */
final class GraphPropertyBinder {
    private final PropertyCallBinder property;
    private final ExpressionBinder binder;
    private final ExpressionNode.Call call;
    private final List<ExpressionNode> columns;
    private final Set<String> options;

    GraphPropertyBinder(PropertyCallBinder property) {
        this.property = property;
        binder = property.binder();
        call = property.call();
        columns = property.columns();
        options = property.options();
    }

    BooleanExpression reachable() {
        var ends = property.columnPair(4, 2, "(s, t, u, v)");
        var terms = columns.stream().map(property::index).toList();
        for (int i = 0; i < terms.size(); i++) {
            var range = terms.get(i).range(binder.scope());
            if (range.low().signum() < 0 || range.high().longValue() > ReachableProperty.MAX_VERTEX) {
                throw columns.get(i).error("spec.vertex-range", ReachableProperty.MAX_VERTEX);
            }
        }
        return binder.forAllRows(new ReachableProperty(
                options.contains("directed"),
                property.rowsOf(ends.get(0)),
                terms.get(0),
                terms.get(1),
                ends.get(0),
                ends.get(1)));
    }

    BooleanExpression graph() {
        var kind = GraphProperty.Kind.valueOf(call.name().toUpperCase(Locale.ROOT));
        var terms = columns.stream().map(property::index).toList();
        boolean isParentArray = kind == GraphProperty.Kind.TREE
                && terms.size() == 2
                && terms.get(0).levels().stream().noneMatch(terms.get(1).levels()::contains);
        boolean hasVertexCount = terms.size() == 3 || isParentArray;
        if (terms.size() != 3
                && !isParentArray
                && (terms.size() != 2 || kind == GraphProperty.Kind.TREE || kind == GraphProperty.Kind.CONNECTED)) {
            throw call.error("spec.usage", call.name() + "(N, u, v)");
        }
        var ends = terms.subList(hasVertexCount ? 1 : 0, terms.size());
        var range = ends.stream().map(end -> end.range(binder.scope())).toList();
        long first = isParentArray
                ? firstParent(terms.get(0), ends.get(0))
                : Math.min(property.firstIndex(ends.get(0)), property.firstIndex(ends.get(1)));
        var vertices = hasVertexCount
                ? terms.get(0)
                : Constant.of(range.get(0).high().max(range.get(1).high()).longValue() - first + 1);
        // Seen from outside a `repeat T`, N is a column too, and the property applies to each test's graph.
        var perGraph = RowTraversal.over(vertices.levels(), binder.context());
        var inner = new ExpressionBinder(
                binder.scope(), perGraph.map(RowTraversal::last).orElse(binder.context()), false);
        boolean directed =
                options.contains("directed") || (kind == GraphProperty.Kind.ACYCLIC && !options.contains("undirected"));
        return binder.forAllRows(new GraphProperty(
                kind,
                directed,
                inner.traversal(call, ends),
                vertices,
                ends.get(0),
                isParentArray ? null : ends.get(1),
                first));
    }

    /**
     * The number of the first vertex, 0 or 1. The upper bound decides, since the lower one may be the root's marker.
     */
    private long firstParent(Term vertices, Term parent) {
        var range = parent.range(binder.scope());
        return range.low().signum() <= 0
                        && range.high().compareTo(vertices.range(binder.scope()).high()) < 0
                        && !marksRootWithZero(vertices, parent)
                ? 0
                : 1;
    }

    private boolean marksRootWithZero(Term vertices, Term parent) {
        return parent.range(binder.scope()).low().signum() == 0
                && parent instanceof VariableReference reference
                && !reference.variable().level().isRoot()
                && binder.scope().count(reference.variable().level()).equals(vertices);
    }
}
