package dev.juez.generator.expression;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** An operation on two numbers. Between integers, division rounds down and the remainder has the divisor's sign. */
public enum Operator {
    PLUS,
    MINUS,
    TIMES,
    DIVIDE,
    MODULO,
    POWER,
    MIN,
    MAX,
    GCD,
    DISTANCE;

    /** The most bits that a power may have: a little over 200,000 digits. */
    private static final long MAX_BITS = 670_000;

    /** Applies the operator to integers whose result is known to fit in a {@code long}. */
    long apply(long a, long b) {
        if (b == 0 && (this == DIVIDE || this == MODULO)) {
            throw new UndefinedValueException();
        }
        return switch (this) {
            case PLUS -> a + b;
            case MINUS -> a - b;
            case TIMES -> a * b;
            case DIVIDE -> Math.floorDiv(a, b);
            case MODULO -> Math.floorMod(a, b);
            case POWER -> power(BigDecimal.valueOf(a), BigDecimal.valueOf(b)).longValue();
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            case GCD -> b == 0 ? Math.abs(a) : apply(b, a % b);
            case DISTANCE -> Math.abs(a - b);
        };
    }

    /** Applies the operator to any numbers. {@code integral} selects integer division and powers. */
    public BigDecimal apply(BigDecimal a, BigDecimal b, boolean integral) {
        if (b.signum() == 0 && (this == DIVIDE || this == MODULO)) {
            throw new UndefinedValueException();
        }
        return switch (this) {
            case PLUS -> a.add(b);
            case MINUS -> a.subtract(b);
            case TIMES -> a.multiply(b);
            case DIVIDE -> integral ? a.divide(b, 0, RoundingMode.FLOOR) : a.divide(b, MathContext.DECIMAL128);
            case MODULO -> a.subtract(b.multiply(a.divide(b, 0, RoundingMode.FLOOR)));
            case POWER -> integral && b.signum() < 0 ? undefined() : power(a, b);
            case MIN -> Interval.least(a, b);
            case MAX -> Interval.greatest(a, b);
            case GCD -> new BigDecimal(a.toBigInteger().gcd(b.toBigInteger()));
            case DISTANCE -> a.subtract(b).abs();
        };
    }

    /** Interval arithmetic: a range that contains the result for any operands in the given ranges. */
    Interval apply(Interval a, Interval b, boolean integral) {
        if (!a.isKnown() || !b.isKnown()) {
            return Interval.ANY;
        }
        try {
            return a.isPoint() && b.isPoint()
                    ? Interval.of(apply(a.low(), b.low(), integral))
                    : resultRange(a, b, integral);
        } catch (UndefinedValueException e) {
            return Interval.ANY;
        }
    }

    private Interval resultRange(Interval a, Interval b, boolean integral) {
        return switch (this) {
            case PLUS, MIN, MAX -> new Interval(apply(a.low(), b.low(), integral), apply(a.high(), b.high(), integral));
            case MINUS -> new Interval(a.low().subtract(b.high()), a.high().subtract(b.low()));
            case TIMES -> a.times(b);
            case DIVIDE ->
                b.low().signum() * b.high().signum() > 0
                        ? corners(a, b, integral)
                        : integral ? symmetricRange(a) : Interval.ANY;
            case MODULO ->
                b.low().signum() >= 0
                        ? new Interval(
                                BigDecimal.ZERO,
                                integral ? b.high().subtract(BigDecimal.ONE).max(BigDecimal.ZERO) : b.high())
                        : symmetricRange(b);
            case POWER -> powers(a, b, integral);
            case GCD -> new Interval(BigDecimal.ZERO, a.magnitude().max(b.magnitude()));
            case DISTANCE -> absolute(MINUS.resultRange(a, b, integral));
        };
    }

    private Interval powers(Interval base, Interval exponent, boolean integral) {
        if (base.low().signum() > 0 || (base.low().signum() == 0 && exponent.isPoint())) {
            return corners(base, exponent, integral);
        }
        if (exponent.isPoint()
                && exponent.low().signum() > 0
                && !exponent.low().toBigInteger().testBit(0)) {
            return corners(absolute(base), exponent, integral);
        }
        return integral
                ? symmetricRange(Interval.of(power(base.magnitude().max(BigDecimal.ONE), exponent.magnitude())))
                : Interval.ANY;
    }

    private Interval corners(Interval a, Interval b, boolean integral) {
        return Interval.around(
                apply(a.low(), b.low(), integral),
                apply(a.low(), b.high(), integral),
                apply(a.high(), b.low(), integral),
                apply(a.high(), b.high(), integral));
    }

    private static Interval symmetricRange(Interval range) {
        return new Interval(range.magnitude().negate(), range.magnitude());
    }

    private static Interval absolute(Interval range) {
        return new Interval(range.low().max(range.high().negate()).max(BigDecimal.ZERO), range.magnitude());
    }

    private static BigDecimal power(BigDecimal base, BigDecimal exponent) {
        long bits = Math.max(base.unscaledValue().bitLength() - 1L, 1) + 4L * Math.abs(base.scale());
        if (exponent.abs().compareTo(BigDecimal.valueOf(MAX_BITS / bits)) > 0
                || (base.signum() == 0 && exponent.signum() < 0)) {
            return undefined();
        }
        var power = base.pow(exponent.abs().intValue());
        return exponent.signum() < 0 ? BigDecimal.ONE.divide(power, MathContext.DECIMAL128) : power;
    }

    private static BigDecimal undefined() {
        throw new UndefinedValueException();
    }
}
