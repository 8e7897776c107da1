package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.NestingLevel;
import java.util.List;

/** True if a condition holds between the current row and each earlier row of its run, which is the "other" row. */
public record PairCondition(NestingLevel level, BooleanExpression condition) implements BooleanExpression {
    /** A row may cost this many comparisons for each step of effort, so that thousands of rows can be built. */
    private static final int PAIRS_FOR_EACH_STEP = 16;

    @Override
    public boolean test(InputValues values) {
        int first = values.startRow(level, level.parent());
        int other = values.row(level) - 1;
        for (; other >= first; other--) {
            values.setOtherRow(other);
            if (!condition.holds(values)) {
                break;
            }
        }
        values.addEffort((values.row(level) - other) / PAIRS_FOR_EACH_STEP);
        return other < first;
    }

    @Override
    public RangeTruth truth(VariableRanges ranges) {
        return RangeTruth.MAYBE;
    }

    @Override
    public List<BooleanExpression> parts() {
        return List.of(condition);
    }
}
