package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.NestingLevel;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;

/** The loop counter that {@code as} declares: the current row's index within its run, counted from {@code first}. */
public record RowNumber(NestingLevel level, long first) implements CountingTerm {
    @Override
    public long evaluateLong(InputValues values) {
        return first + values.row(level) - values.startRow(level, level.parent());
    }

    @Override
    public Interval range(VariableRanges ranges) {
        var start = BigDecimal.valueOf(first);
        return new Interval(
                start, start.max(start.add(ranges.rows(level).high()).subtract(BigDecimal.ONE)));
    }

    @Override
    public List<Expression> parts() {
        return List.of();
    }

    @Override
    public Set<NestingLevel> levels() {
        return Set.of(level);
    }
}
