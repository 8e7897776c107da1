package dev.juez.generator.property;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.ColumnExpression;
import dev.juez.generator.expression.RangeTruth;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableRanges;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.List;

/** True if a column of n values holds each of the n integers from {@code first} on. */
public record PermutationProperty(RowTraversal traversal, Term term, long first)
        implements BooleanExpression, ColumnExpression {
    @Override
    public boolean test(InputValues values) {
        int length = traversal.length(values);
        var seen = new BitSet();
        return traversal.allMatch(values, row -> {
            long place = term.evaluateLong(values) - first;
            if (place < 0 || place >= length || seen.get((int) place)) {
                return false;
            }
            seen.set((int) place);
            return true;
        });
    }

    @Override
    public RangeTruth truth(VariableRanges ranges) {
        var last = ranges.rows(traversal).low().add(BigDecimal.valueOf(first - 1));
        return RangeTruth.possibleIf(last.compareTo(term.range(ranges).high()) <= 0);
    }

    @Override
    public List<Term> parts() {
        return List.of(term);
    }
}
