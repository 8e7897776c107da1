package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.Variable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;

/** {@code a[i]} or {@code a[i][j]}: the indices, from 1, pick rows of the variable's innermost levels. */
public record IndexedElement(Variable variable, List<Term> indices) implements Term {
    /** The row of the variable's column that the indices pick. */
    public int row(InputValues values) {
        var outer = holder();
        int row = values.row(outer);
        for (var index : indices) {
            var level = outer.childTowards(variable.level());
            long picked = values.firstRow(level, outer, row) + index.evaluateLong(values) - 1;
            if (picked < values.firstRow(level, outer, row) || picked >= values.firstRow(level, outer, row + 1)) {
                throw new UndefinedValueException();
            }
            row = (int) picked;
            outer = level;
        }
        return row;
    }

    /** The level in whose current row the indices start. */
    public NestingLevel holder() {
        var level = variable.level();
        for (int i = 0; i < indices.size(); i++) {
            level = level.parent();
        }
        return level;
    }

    @Override
    public BigDecimal evaluate(InputValues values) {
        return variable.valueOf(values.units(variable, row(values)));
    }

    @Override
    public long evaluateLong(InputValues values) {
        long units = values.get(variable, row(values));
        var alphabet = variable.alphabet();
        return alphabet == null ? units : alphabet.code((int) units);
    }

    @Override
    public boolean isIntegral() {
        return variable.decimals() == 0;
    }

    @Override
    public boolean fitsLong() {
        return isIntegral() && !variable.isBig();
    }

    @Override
    public Interval range(VariableRanges ranges) {
        return ranges.rangeInAnyRow(variable);
    }

    @Override
    public List<Term> parts() {
        return indices;
    }

    @Override
    public Set<NestingLevel> levels() {
        var levels = Term.super.levels();
        levels.add(holder());
        return levels;
    }

    @Override
    public Set<Variable> variables() {
        var variables = Term.super.variables();
        variables.add(variable);
        return variables;
    }
}
