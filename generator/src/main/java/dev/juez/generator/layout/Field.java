package dev.juez.generator.layout;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Term;
import java.math.BigInteger;
import java.math.RoundingMode;

/**
 * The declaration of a variable, with its bounds and number format. A word's bounds are positions in its alphabet.
 *
 * @param leastDecimals trailing zeros are dropped down to this many decimals
 * @param digits the integer part is padded with leading zeros to this many digits
 */
public record Field(Variable variable, Term low, Term high, int leastDecimals, int digits, SpecExcerpt source)
        implements LayoutStep {
    /** The lower bound in the current row, in units. */
    public BigInteger least(InputValues values) {
        return variable.unitsOf(low.evaluate(values), RoundingMode.CEILING);
    }

    /** The upper bound in the current row, in units. */
    public BigInteger most(InputValues values) {
        return variable.unitsOf(high.evaluate(values), RoundingMode.FLOOR);
    }

    /** Whether the bounds can be evaluated by {@link Term#evaluateLong}. */
    public boolean fitsLong() {
        return variable.decimals() == 0 && !variable.isBig() && low.fitsLong() && high.fitsLong();
    }

    /** Whether the bounds may differ between rows of the field's own level. */
    public boolean variesByRow() {
        return low.levels().contains(variable.level()) || high.levels().contains(variable.level());
    }
}
