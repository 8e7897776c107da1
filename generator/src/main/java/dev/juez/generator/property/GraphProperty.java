package dev.juez.generator.property;

import dev.juez.files.Message;
import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.ColumnExpression;
import dev.juez.generator.expression.RangeTruth;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableRanges;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * True if the edges given by two columns, or by a parent array, form a certain kind of graph.
 *
 * @param to the other endpoint of each edge; null for a parent array, whose rows are the last vertices in order
 * @param first the number of the first vertex
 */
public record GraphProperty(
        Kind kind,
        boolean directed,
        RowTraversal traversal,
        Term vertices,
        Term from,
        @Nullable Term to,
        long first) implements BooleanExpression, ColumnExpression {
    public enum Kind {
        TREE,
        CONNECTED,
        SIMPLE,
        ACYCLIC,
        BIPARTITE
    }

    @Override
    public boolean test(InputValues values) {
        return violation(values).isEmpty();
    }

    /** Why the current edges are not such a graph; empty if they are. */
    public Optional<Message> violation(InputValues values) {
        return new GraphViolationFinder(this, values).find();
    }

    @Override
    public RangeTruth truth(VariableRanges ranges) {
        var n = vertices.range(ranges);
        var edges = ranges.rows(traversal);
        var one = BigDecimal.ONE;
        var most = n.high();
        boolean enough = edges.high()
                        .compareTo(
                                directed && kind == Kind.CONNECTED && n.low().compareTo(one) > 0
                                        ? n.low()
                                        : n.low().subtract(one))
                >= 0;
        boolean sparse =
                edges.low().compareTo(to == null ? most : most.subtract(one).max(BigDecimal.ZERO)) <= 0;
        boolean hasRoom = edges.low().signum() == 0 || most.compareTo(one) > 0;
        return RangeTruth.possibleIf(
                switch (kind) {
                    case TREE -> enough && sparse;
                    case CONNECTED -> enough;
                    case SIMPLE ->
                        edges.low()
                                        .multiply(BigDecimal.valueOf(directed ? 1 : 2))
                                        .compareTo(orderedPairs(most, ranges))
                                <= 0;
                    case ACYCLIC -> directed ? hasRoom : sparse;
                    case BIPARTITE -> hasRoom;
                });
    }

    /** The most pairs of different vertices. A spec need not give the number of vertices: the endpoints limit it too. */
    private BigDecimal orderedPairs(BigDecimal vertexCount, VariableRanges ranges) {
        var one = from.range(ranges);
        var other = to == null ? one : to.range(ranges);
        var most = to == null || !one.isKnown() || !other.isKnown()
                ? vertexCount
                : vertexCount.min(one.high()
                        .max(other.high())
                        .subtract(one.low().min(other.low()))
                        .add(BigDecimal.ONE));
        return most.multiply(most.subtract(BigDecimal.ONE));
    }

    @Override
    public List<Term> parts() {
        return to == null ? List.of(vertices, from) : List.of(vertices, from, to);
    }
}
