package dev.juez.checker.lenient;

import java.math.BigDecimal;

/** When a printed number is the number that was expected. Both are in the form that a {@link TextToken} has. */
final class NumberMatch {
    /** Longer numbers are compared as text, so that comparing stays linear. */
    private static final int LONGEST = 400;

    /** An answer with this many decimals was printed with no format, so its length says nothing of the exercise. */
    private static final int UNFORMATTED_DECIMALS = 10;

    private static final int FEWEST_ROUNDED_DECIMALS = 2;
    private static final BigDecimal SINGLE_PRECISION = new BigDecimal("1e-6");

    private NumberMatch() {}

    /** A whole number must have the same value. A decimal one may have more decimals, if they round to it. */
    static boolean isSame(String expected, String found) {
        if (expected.equals(found)) {
            return true;
        }
        if (expected.length() > LONGEST || found.length() > LONGEST || hasLeadingZero(expected)) {
            return false;
        }
        var expectedValue = new BigDecimal(expected);
        var foundValue = new BigDecimal(found);
        var distance = expectedValue.subtract(foundValue).abs();
        if (distance.signum() == 0 || expectedValue.scale() <= 0) {
            return distance.signum() == 0;
        }
        if (expectedValue.scale() >= UNFORMATTED_DECIMALS) {
            return distance.compareTo(expectedValue.abs().multiply(SINGLE_PRECISION)) <= 0
                    || (foundValue.scale() >= FEWEST_ROUNDED_DECIMALS && isWithinRounding(distance, foundValue));
        }
        return foundValue.scale() > expectedValue.scale() && isWithinRounding(distance, expectedValue);
    }

    /** Whether the printed number repeats a number of the input, perhaps with more or fewer decimals. */
    static boolean isEcho(String given, String found) {
        if (given.equals(found)) {
            return true;
        }
        if (given.length() > LONGEST || found.length() > LONGEST) {
            return false;
        }
        var foundValue = new BigDecimal(found);
        var distance = new BigDecimal(given).subtract(foundValue).abs();
        return distance.signum() == 0 || (foundValue.scale() > 0 && isWithinRounding(distance, foundValue));
    }

    /** As in {@code 07:05} or {@code 0101}, where writing the zero is part of the exercise. */
    private static boolean hasLeadingZero(String number) {
        return number.length() > 1 && number.charAt(0) == '0' && Character.isDigit(number.charAt(1));
    }

    private static boolean isWithinRounding(BigDecimal distance, BigDecimal rounded) {
        return distance.add(distance).compareTo(rounded.ulp()) <= 0;
    }
}
