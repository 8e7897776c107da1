package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.NestingLevel;
import java.util.List;
import java.util.Set;

/** {@code len(x)}: the number of rows that a level has within its parent's current row. */
public record LengthTerm(NestingLevel level, Term count) implements CountingTerm {
    @Override
    public long evaluateLong(InputValues values) {
        return count.evaluateLong(values);
    }

    @Override
    public Interval range(VariableRanges ranges) {
        return count.range(ranges);
    }

    @Override
    public List<Term> parts() {
        return List.of(count);
    }

    @Override
    public Set<NestingLevel> levels() {
        return Set.of(level.parent());
    }
}
