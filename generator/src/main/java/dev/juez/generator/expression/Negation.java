package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import java.util.List;

/** The logical {@code not} of a predicate. */
public record Negation(BooleanExpression predicate) implements BooleanExpression {
    @Override
    public boolean test(InputValues values) {
        return !predicate.test(values);
    }

    @Override
    public RangeTruth truth(VariableRanges ranges) {
        var truth = predicate.truth(ranges);
        return RangeTruth.of(truth == RangeTruth.NO, truth == RangeTruth.YES);
    }

    @Override
    public List<BooleanExpression> parts() {
        return List.of(predicate);
    }
}
