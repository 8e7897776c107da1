package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import java.math.BigDecimal;

/** A numeric expression. Arithmetic is exact: {@code long} is used only where the declared ranges prove it safe. */
public interface Term extends Operand {
    /** The value at the current rows. Throws {@link UndefinedValueException} if there is none. */
    BigDecimal evaluate(InputValues values);

    /** A faster {@link #evaluate}, valid only if {@link #fitsLong}. */
    default long evaluateLong(InputValues values) {
        return evaluate(values).longValue();
    }

    /** Whether the value is always an integer. */
    boolean isIntegral();

    /** Whether the value and every intermediate result are integers of at most 62 bits. */
    boolean fitsLong();

    /** A range that contains every value that the term can take when its variables are within these ranges. */
    Interval range(VariableRanges ranges);

    @Override
    default Object key(InputValues values) {
        return isIntegral() ? evaluate(values) : evaluate(values).stripTrailingZeros();
    }
}
