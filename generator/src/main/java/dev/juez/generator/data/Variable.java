package dev.juez.generator.data;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * A variable of the spec, which has one value in each row of its level. Every value is stored as an integer number of
 * <em>units</em>: an integer as itself, a real in units of its last decimal (1.25 with two decimals is 125), and a word
 * as its position in the alphabet.
 *
 * @param id the index of the variable in the order of the spec's text
 * @param decimals the number of decimals of a real; 0 for anything else
 * @param isBig whether the units may need more than 62 bits, and so are stored as {@code BigInteger}
 */
public record Variable(
        int id,
        String name,
        NestingLevel level,
        int decimals,
        boolean isBig,
        @Nullable Alphabet alphabet) {
    /** Whether the variable is a number, not a word, and its units fit in a {@code long}. */
    public boolean isPlain() {
        return alphabet == null && !isBig;
    }

    // Variables are map keys in inner loops, so equality compares only what identifies one within a spec.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Variable variable && variable.id == id && variable.level == level;
    }

    @Override
    public int hashCode() {
        return id;
    }

    /** Converts units to the value that they have in an expression. */
    public BigDecimal valueOf(BigInteger units) {
        return alphabet == null ? new BigDecimal(units, decimals) : BigDecimal.valueOf(alphabet.code(units.intValue()));
    }

    /** Converts a value to units, rounding in the given direction. */
    public BigInteger unitsOf(BigDecimal value, RoundingMode direction) {
        return value.setScale(decimals, direction).unscaledValue();
    }

    /**
     * The inverse of {@link #valueOf}: for a word, the position of the one with this code, which is negative if there
     * is none.
     */
    public BigInteger unitsOrPositionOf(BigDecimal value, RoundingMode direction) {
        return alphabet == null
                ? unitsOf(value, direction)
                : BigInteger.valueOf(alphabet.positionOf(value.longValue()));
    }

    /** Formats a value, given in units, for a message. A very long one is abbreviated. */
    public String show(BigInteger units) {
        var text = alphabet == null
                ? valueOf(units).toPlainString()
                : alphabet.words().get(units.intValue());
        return text.length() <= 40 ? text : text.substring(0, 12) + "…" + text.substring(text.length() - 12);
    }
}
