package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import java.util.List;

/** Predicates joined by {@code and} or, if {@code isAnd} is false, by {@code or}. */
public record LogicalJunction(boolean isAnd, List<BooleanExpression> parts) implements BooleanExpression {
    public static BooleanExpression allOf(List<BooleanExpression> predicates) {
        return predicates.size() == 1 ? predicates.get(0) : new LogicalJunction(true, List.copyOf(predicates));
    }

    public static BooleanExpression anyOf(List<BooleanExpression> predicates) {
        return predicates.size() == 1 ? predicates.get(0) : new LogicalJunction(false, List.copyOf(predicates));
    }

    @Override
    public boolean test(InputValues values) {
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i).holds(values) != isAnd) {
                return !isAnd;
            }
        }
        return isAnd;
    }

    @Override
    public RangeTruth truth(VariableRanges ranges) {
        var deciding = isAnd ? RangeTruth.NO : RangeTruth.YES;
        var result = isAnd ? RangeTruth.YES : RangeTruth.NO;
        for (var part : parts) {
            var truth = part.truth(ranges);
            if (truth == deciding) {
                return truth;
            }
            result = truth == RangeTruth.MAYBE ? truth : result;
        }
        return result;
    }
}
