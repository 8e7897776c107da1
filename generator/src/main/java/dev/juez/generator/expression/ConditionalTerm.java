package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import java.math.BigDecimal;
import java.util.List;

/** {@code if(condition, whenTrue, whenFalse)}. Only the chosen branch is evaluated. */
public record ConditionalTerm(BooleanExpression condition, Term whenTrue, Term whenFalse) implements Term {
    @Override
    public BigDecimal evaluate(InputValues values) {
        return (condition.holds(values) ? whenTrue : whenFalse).evaluate(values);
    }

    @Override
    public long evaluateLong(InputValues values) {
        return (condition.holds(values) ? whenTrue : whenFalse).evaluateLong(values);
    }

    @Override
    public boolean isIntegral() {
        return whenTrue.isIntegral() && whenFalse.isIntegral();
    }

    @Override
    public boolean fitsLong() {
        return whenTrue.fitsLong() && whenFalse.fitsLong();
    }

    @Override
    public Interval range(VariableRanges ranges) {
        var truth = condition.truth(ranges);
        if (truth != RangeTruth.MAYBE) {
            return (truth == RangeTruth.YES ? whenTrue : whenFalse).range(ranges);
        }
        var one = whenTrue.range(ranges);
        var other = whenFalse.range(ranges);
        return one.isKnown() && other.isKnown()
                ? Interval.around(one.low(), one.high(), other.low(), other.high())
                : Interval.ANY;
    }

    @Override
    public List<Expression> parts() {
        return List.of(condition, whenTrue, whenFalse);
    }
}
