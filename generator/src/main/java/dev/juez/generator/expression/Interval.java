package dev.juez.generator.expression;

import java.math.BigDecimal;

/** The real numbers from {@code low} to {@code high}, both included. Empty if {@code low > high}. */
public record Interval(BigDecimal low, BigDecimal high) {
    /** Marks an unknown range. It is recognised by identity, and must not be used in arithmetic. */
    public static final Interval ANY = new Interval(new BigDecimal("-1e999999999"), new BigDecimal("1e999999999"));

    public static Interval of(long low, long high) {
        return new Interval(BigDecimal.valueOf(low), BigDecimal.valueOf(high));
    }

    public static Interval of(BigDecimal only) {
        return new Interval(only, only);
    }

    /** The least interval that holds all these numbers. */
    public static Interval around(BigDecimal first, BigDecimal... others) {
        var low = first;
        var high = first;
        for (var other : others) {
            low = least(low, other);
            high = greatest(high, other);
        }
        return new Interval(low, high);
    }

    @SuppressWarnings("ReferenceEquality") // ANY is a marker, not a value.
    public boolean isKnown() {
        return this != ANY;
    }

    public boolean isEmpty() {
        return compare(low, high) > 0;
    }

    public boolean isPoint() {
        return compare(low, high) == 0;
    }

    /** Whether every number has at most 62 bits, so that the difference of any two also fits in a {@code long}. */
    public boolean fitsLong() {
        return isKnown()
                && low.toBigInteger().bitLength() <= 62
                && high.toBigInteger().bitLength() <= 62;
    }

    public Interval times(Interval other) {
        if (low.signum() >= 0 && other.low.signum() >= 0) {
            return new Interval(low.multiply(other.low), high.multiply(other.high));
        }
        return around(
                low.multiply(other.low), low.multiply(other.high), high.multiply(other.low), high.multiply(other.high));
    }

    /** The greatest absolute value in the interval. */
    public BigDecimal magnitude() {
        return greatest(low.abs(), high.abs());
    }

    /** Like {@code compareTo}, but avoids counting the digits of huge numbers, which takes milliseconds. */
    public static int compare(BigDecimal a, BigDecimal b) {
        return a.scale() == b.scale() ? a.subtract(b).signum() : a.compareTo(b);
    }

    static BigDecimal least(BigDecimal a, BigDecimal b) {
        return compare(a, b) <= 0 ? a : b;
    }

    static BigDecimal greatest(BigDecimal a, BigDecimal b) {
        return compare(a, b) >= 0 ? a : b;
    }
}
