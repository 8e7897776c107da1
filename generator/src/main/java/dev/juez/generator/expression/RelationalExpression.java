package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import java.util.List;

/** A comparison of two numbers, or of two strings. */
public record RelationalExpression(Operand left, Relation relation, Operand right) implements BooleanExpression {
    /** This comparison and its equivalent with the sides swapped, so that a caller need match only one form. */
    public List<RelationalExpression> bothWays() {
        return List.of(this, new RelationalExpression(/* left= */ right, relation.mirrored(), /* right= */ left));
    }

    @Override
    public boolean test(InputValues values) {
        if (left instanceof Term a && right instanceof Term b && a.fitsLong() && b.fitsLong()) {
            return relation.allows(Long.compare(a.evaluateLong(values), b.evaluateLong(values)));
        }
        return relation.allows(Operand.compare(left.key(values), right.key(values)));
    }

    @Override
    public RangeTruth truth(VariableRanges ranges) {
        return left instanceof Term a && right instanceof Term b
                ? relation.truthFor(a.range(ranges), b.range(ranges))
                : RangeTruth.MAYBE;
    }

    @Override
    public List<Operand> parts() {
        return List.of(left, right);
    }
}
