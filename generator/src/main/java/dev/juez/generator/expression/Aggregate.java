package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.data.Variable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The sum, minimum, maximum or greatest common divisor of a term over the rows of a column. */
public final class Aggregate implements Term, ColumnExpression {
    private final Operator operator;
    private final RowTraversal traversal;
    private final Term term;
    private final boolean fitsLong;
    private final Set<NestingLevel> outside;
    private final Set<Variable> read;

    /** {@code declared} holds the ranges that the spec declares. */
    public Aggregate(Operator operator, RowTraversal traversal, Term term, VariableRanges declared) {
        this.operator = operator;
        this.traversal = traversal;
        this.term = term;
        fitsLong = term.fitsLong() && range(declared).fitsLong();
        outside = traversal.outerLevels(term.levels());
        read = term.variables();
    }

    public Operator operator() {
        return operator;
    }

    public Term term() {
        return term;
    }

    @Override
    public RowTraversal traversal() {
        return traversal;
    }

    @Override
    public BigDecimal evaluate(InputValues values) {
        // Cached, or `a <= sum(a) / 2` and a bound of `max(a)` in every query would take quadratic time.
        var state = new ArrayList<Long>();
        outside.forEach(level -> state.add((long) values.row(level)));
        read.forEach(variable -> state.add(values.version(variable)));
        state.add((long) traversal.length(values));
        return values.cached(this, state, BigDecimal.class, () -> fold(values));
    }

    private BigDecimal fold(InputValues values) {
        int length = traversal.length(values);
        boolean extreme = operator == Operator.MIN || operator == Operator.MAX;
        if (length < 0 || (length == 0 && extreme)) {
            throw new UndefinedValueException();
        }
        if (fitsLong) {
            var total = new long[1];
            traversal.forEach(values, row -> {
                long value = term.evaluateLong(values);
                total[0] = row == 0 && extreme ? value : operator.apply(total[0], value);
            });
            return BigDecimal.valueOf(total[0]);
        }
        BigDecimal[] total = {BigDecimal.ZERO};
        traversal.forEach(values, row -> {
            var value = term.evaluate(values);
            total[0] = row == 0 && extreme ? value : operator.apply(total[0], value, isIntegral());
        });
        return total[0];
    }

    @Override
    public boolean isIntegral() {
        return term.isIntegral();
    }

    @Override
    public boolean fitsLong() {
        return fitsLong;
    }

    @Override
    public Interval range(VariableRanges ranges) {
        var each = term.range(ranges);
        if (!each.isKnown() || operator == Operator.MIN || operator == Operator.MAX) {
            return each;
        }
        return operator == Operator.PLUS
                ? each.times(ranges.rows(traversal))
                : new Interval(BigDecimal.ZERO, each.magnitude());
    }

    @Override
    public List<Term> parts() {
        return List.of(term);
    }
}
