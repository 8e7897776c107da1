package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.RowTraversal;
import java.util.List;

/** True if a predicate holds in every row of a traversal, as {@code a > 0} means for a list {@code a}. */
public record ForAllRows(RowTraversal traversal, BooleanExpression predicate)
        implements BooleanExpression, ColumnExpression {
    /**
     * Quantifies a predicate over the columns that it reads, as seen from {@code context}. Unchanged if it reads none.
     */
    public static BooleanExpression of(BooleanExpression predicate, NestingLevel context) {
        return RowTraversal.over(predicate.levels(), context)
                .<BooleanExpression>map(traversal -> new ForAllRows(traversal, predicate))
                .orElse(predicate);
    }

    @Override
    public boolean test(InputValues values) {
        return traversal.allMatch(values, row -> predicate.holds(values));
    }

    @Override
    public RangeTruth truth(VariableRanges ranges) {
        var rows = ranges.rows(traversal);
        var each = predicate.truth(ranges);
        boolean sideBySide = traversal.levels().size() > 1;
        return RangeTruth.of(
                !sideBySide && (each == RangeTruth.YES || rows.high().signum() == 0),
                each == RangeTruth.NO && rows.low().signum() > 0);
    }

    @Override
    public List<BooleanExpression> parts() {
        return List.of(predicate);
    }
}
