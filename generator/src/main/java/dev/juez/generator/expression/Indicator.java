package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import java.util.List;

/** A term that is 1 where a predicate holds and 0 elsewhere. {@code count(...)} is a sum of these. */
public record Indicator(BooleanExpression predicate) implements CountingTerm {
    @Override
    public long evaluateLong(InputValues values) {
        return predicate.holds(values) ? 1 : 0;
    }

    @Override
    public Interval range(VariableRanges ranges) {
        var truth = predicate.truth(ranges);
        return Interval.of(truth == RangeTruth.YES ? 1 : 0, truth == RangeTruth.NO ? 0 : 1);
    }

    @Override
    public List<BooleanExpression> parts() {
        return List.of(predicate);
    }
}
