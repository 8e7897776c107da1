package dev.juez.checker.compare;

import dev.juez.checker.Comparison;
import dev.juez.checker.text.UnicodeForms;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Decides whether a token of the output counts as the answer's, although their bytes differ. */
final class EquivalentTokens {
    /**
     * A decimal number; nan, inf and hexadecimal are words. Its length is bounded, so that arithmetic on it is quick.
     */
    static final Pattern NUMBER =
            Pattern.compile("[+-]?(\\d{1,400}+(\\.\\d{0,999}+)?|\\.\\d{1,999}+)([eE][+-]?\\d{1,3})?");

    /** A number inside a longer token, where a full stop with no digit after it is punctuation. */
    private static final Pattern NUMBER_IN_TEXT =
            Pattern.compile("[+-]?(\\d{1,400}+(\\.\\d{1,999}+)?|(?<![\\w.])\\.\\d{1,999}+)([eE][+-]?\\d{1,3}(?!\\d))?");

    private static final Pattern WHOLE_NUMBER = Pattern.compile("[+-]?\\d++");
    private static final BigDecimal HALF = new BigDecimal("0.5");

    private EquivalentTokens() {}

    /** The ICPC's rule: both tokens are numbers, and within the tolerance. */
    static BiPredicate<String, String> icpcRule(Optional<Comparison.Tolerance> tolerance) {
        return (expected, found) -> tolerance.isPresent()
                && areNumbers(expected, found)
                && isWithin(tolerance.get(), new BigDecimal(expected), new BigDecimal(found));
    }

    /** juez's own rule: the same text around the numbers, and each number equivalent to the answer's. */
    static BiPredicate<String, String> standardRule(Comparison.Standard rule) {
        return (expected, found) -> {
            if (areNumbers(expected, found)) {
                return isSameNumber(expected, found, rule.tolerance());
            }
            // Bytes that are not UTF-8 all decode to this character, however they differ.
            return expected.indexOf('\uFFFD') < 0
                    && isSameText(normalised(expected, rule), normalised(found, rule), rule.tolerance());
        };
    }

    private static boolean areNumbers(String expected, String found) {
        return NUMBER.matcher(expected).matches() && NUMBER.matcher(found).matches();
    }

    private static String normalised(String token, Comparison.Standard rule) {
        var composed = UnicodeForms.composed(token);
        return rule.caseSensitive() ? composed : composed.toLowerCase(Locale.ROOT);
    }

    private static boolean isSameText(String expected, String found, Optional<Comparison.Tolerance> tolerance) {
        var inExpected = NUMBER_IN_TEXT.matcher(expected);
        var inFound = NUMBER_IN_TEXT.matcher(found);
        int expectedFrom = 0;
        int foundFrom = 0;
        while (inExpected.find()) {
            if (!inFound.find()
                    || !expected.substring(expectedFrom, inExpected.start())
                            .equals(found.substring(foundFrom, inFound.start()))
                    || hasOperator(expected, inExpected) != hasOperator(found, inFound)
                    || !isSameNumber(inExpected.group(), inFound.group(), tolerance)) {
                return false;
            }
            expectedFrom = inExpected.end();
            foundFrom = inFound.end();
        }
        return expected.substring(expectedFrom).equals(found.substring(foundFrom));
    }

    /** A sign straight after a letter or a digit, as in {@code 1.5-0.0i}, joins two things and may not be left out. */
    private static boolean hasOperator(String token, MatchResult number) {
        return number.start() > 0
                && Character.isLetterOrDigit(token.charAt(number.start() - 1))
                && !number.group().equals(unsigned(number.group()));
    }

    private static boolean isSameNumber(String expected, String found, Optional<Comparison.Tolerance> tolerance) {
        if (expected.equalsIgnoreCase(found)) {
            return true;
        }
        var expectedValue = new BigDecimal(expected);
        var foundValue = new BigDecimal(found);
        boolean expectedIsWhole = WHOLE_NUMBER.matcher(expected).matches();
        if (tolerance.isEmpty()
                || (expectedIsWhole && WHOLE_NUMBER.matcher(found).matches())) {
            return expectedValue.signum() == 0
                    && unsigned(expected).equals(unsigned(found))
                    && (expected.startsWith("-") || found.startsWith("-"));
        }
        // A reference may print the real number 2 with no decimals. What rounds to another whole number is wrong.
        return isWithin(tolerance.get(), expectedValue, foundValue)
                && (!expectedIsWhole || expectedValue.subtract(foundValue).abs().compareTo(HALF) <= 0);
    }

    private static String unsigned(String number) {
        return number.startsWith("-") || number.startsWith("+") ? number.substring(1) : number;
    }

    private static boolean isWithin(Comparison.Tolerance tolerance, BigDecimal expected, BigDecimal found) {
        var allowed = BigDecimal.valueOf(tolerance.relative())
                .multiply(expected.abs())
                .max(BigDecimal.valueOf(tolerance.absolute()));
        return expected.subtract(found).abs().compareTo(allowed) <= 0;
    }
}
