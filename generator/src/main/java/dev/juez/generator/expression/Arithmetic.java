package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import java.math.BigDecimal;
import java.util.List;

/** A binary operator applied to two terms. */
public record Arithmetic(Operator operator, Term left, Term right, boolean isIntegral, boolean fitsLong)
        implements Term {
    /** Creates the term, folding it if both sides are constants. {@code declared} holds the spec's declared ranges. */
    public static Term of(Operator operator, Term left, Term right, VariableRanges declared) {
        boolean integral = left.isIntegral() && right.isIntegral();
        if (left instanceof Constant a && right instanceof Constant b) {
            // 10^-6 is how statements write a small real.
            boolean whole =
                    integral && !(operator == Operator.POWER && b.value().signum() < 0);
            var value = operator.apply(a.value(), b.value(), whole);
            return Constant.of(whole ? value : value.setScale(Math.max(1, value.scale())));
        }
        boolean fitsLong = left.fitsLong()
                && right.fitsLong()
                && operator.apply(left.range(declared), right.range(declared), true)
                        .fitsLong()
                && (operator != Operator.POWER || right.range(declared).low().signum() >= 0);
        return new Arithmetic(operator, left, right, integral, fitsLong);
    }

    @Override
    public BigDecimal evaluate(InputValues values) {
        return fitsLong
                ? BigDecimal.valueOf(evaluateLong(values))
                : operator.apply(left.evaluate(values), right.evaluate(values), isIntegral);
    }

    @Override
    public long evaluateLong(InputValues values) {
        return operator.apply(left.evaluateLong(values), right.evaluateLong(values));
    }

    @Override
    public Interval range(VariableRanges ranges) {
        return operator.apply(left.range(ranges), right.range(ranges), isIntegral);
    }

    @Override
    public List<Term> parts() {
        return List.of(left, right);
    }
}
