package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import java.math.BigDecimal;

/** An expression that can be one side of a comparison: a number or a string. */
public interface Operand extends Expression {
    /** The value at the current rows, in a form that {@link #compare} can order. */
    Object key(InputValues values);

    /** Compares two keys, which must both be numbers or both be strings. */
    static int compare(Object a, Object b) {
        return a instanceof BigDecimal number
                ? Interval.compare(number, (BigDecimal) b)
                : ((String) a).compareTo((String) b);
    }
}
