package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.NestingLevel;
import java.math.BigDecimal;
import java.util.List;

/** {@code other(x)}: a term's value in the second row of the pair that a {@link PairCondition} is testing. */
public record OtherRowValue(Term term, NestingLevel level) implements Term {
    @Override
    public BigDecimal evaluate(InputValues values) {
        int row = values.row(level);
        values.moveTo(level, values.otherRow());
        try {
            return term.evaluate(values);
        } finally {
            values.moveTo(level, row);
        }
    }

    @Override
    public long evaluateLong(InputValues values) {
        int row = values.row(level);
        values.moveTo(level, values.otherRow());
        try {
            return term.evaluateLong(values);
        } finally {
            values.moveTo(level, row);
        }
    }

    @Override
    public boolean isIntegral() {
        return term.isIntegral();
    }

    @Override
    public boolean fitsLong() {
        return term.fitsLong();
    }

    @Override
    public Interval range(VariableRanges ranges) {
        return VariableReference.variableOf(term).map(ranges::rangeInAnyRow).orElseGet(() -> term.range(ranges));
    }

    @Override
    public List<Term> parts() {
        return List.of(term);
    }
}
