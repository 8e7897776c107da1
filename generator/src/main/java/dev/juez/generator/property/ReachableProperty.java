package dev.juez.generator.property;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.ColumnExpression;
import dev.juez.generator.expression.RangeTruth;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.expression.VariableReference;
import java.util.List;

/** True if the edges given by two columns have a path from one vertex to another. A vertex reaches itself. */
public record ReachableProperty(
        boolean directed, RowTraversal traversal, Term source, Term target, Variable from, Variable to)
        implements BooleanExpression, ColumnExpression {
    /** Vertices index arrays, so their numbers may not pass this. */
    public static final int MAX_VERTEX = 10_000_000;

    @Override
    public boolean test(InputValues values) {
        return graph(values).reaches((int) source.evaluateLong(values), (int) target.evaluateLong(values), values);
    }

    /** The vertices that the source reaches, nearest first. */
    public int[] reached(InputValues values) {
        return graph(values).search((int) source.evaluateLong(values), values);
    }

    // Cached, because each of many queries may ask about the same graph.
    private AdjacencyLists graph(InputValues values) {
        var holder = traversal.enclosingLevel(from.level());
        int start = values.startRow(from.level(), holder);
        int end = values.endRow(from.level(), holder);
        return values.cached(
                this,
                List.of((long) start, (long) end, values.version(from), values.version(to)),
                AdjacencyLists.class,
                () -> new AdjacencyLists(values.slice(from, start, end), values.slice(to, start, end), directed));
    }

    @Override
    public RangeTruth truth(VariableRanges ranges) {
        return RangeTruth.possibleIf(ranges.rows(traversal).high().signum() > 0
                || new RelationalExpression(source, Relation.EQUAL, target).truth(ranges) != RangeTruth.NO);
    }

    @Override
    public List<Term> parts() {
        return List.of(source, target, new VariableReference(from), new VariableReference(to));
    }
}
