package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import java.math.BigDecimal;

/** A term that counts something, and so is always a small integer. */
public interface CountingTerm extends Term {
    @Override
    long evaluateLong(InputValues values);

    @Override
    default BigDecimal evaluate(InputValues values) {
        return BigDecimal.valueOf(evaluateLong(values));
    }

    @Override
    default boolean isIntegral() {
        return true;
    }

    @Override
    default boolean fitsLong() {
        return true;
    }
}
