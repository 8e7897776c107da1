package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import java.math.BigDecimal;
import java.util.List;

/** A numeric constant. {@code asLong} is its value, valid only if {@code fitsLong}. */
public record Constant(BigDecimal value, boolean fitsLong, long asLong) implements Term {
    public static Constant of(long value) {
        return of(BigDecimal.valueOf(value));
    }

    public static Constant of(BigDecimal value) {
        return new Constant(value, value.scale() == 0 && Interval.of(value).fitsLong(), value.longValue());
    }

    @Override
    public long evaluateLong(InputValues values) {
        return asLong;
    }

    @Override
    public BigDecimal evaluate(InputValues values) {
        return value;
    }

    @Override
    public boolean isIntegral() {
        return value.scale() == 0;
    }

    @Override
    public Interval range(VariableRanges ranges) {
        return Interval.of(value);
    }

    @Override
    public List<Expression> parts() {
        return List.of();
    }
}
