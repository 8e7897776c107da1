package dev.juez.generator.data;

import java.math.BigInteger;

/** The integers from {@code low} to {@code high}, both included. Empty if {@code low > high}. */
public record IntegerRange(BigInteger low, BigInteger high) {
    public static IntegerRange of(long low, long high) {
        return new IntegerRange(BigInteger.valueOf(low), BigInteger.valueOf(high));
    }

    public static IntegerRange of(BigInteger only) {
        return new IntegerRange(only, only);
    }

    public boolean isEmpty() {
        return low.compareTo(high) > 0;
    }

    public boolean contains(BigInteger number) {
        return low.compareTo(number) <= 0 && number.compareTo(high) <= 0;
    }

    public BigInteger width() {
        return high.subtract(low);
    }

    public IntegerRange intersect(IntegerRange other) {
        return new IntegerRange(low.max(other.low), high.min(other.high));
    }

    /** The number in this range that is nearest to the given one. */
    public BigInteger clamp(BigInteger number) {
        return number.max(low).min(high);
    }

    public BigInteger clamp(long number) {
        return clamp(BigInteger.valueOf(number));
    }

    /** The part of this range within {@code reach} of its number nearest to zero. */
    public IntegerRange nearZero(BigInteger reach) {
        var centre = clamp(0);
        return intersect(new IntegerRange(centre.subtract(reach), centre.add(reach)));
    }
}
