package dev.juez.checker.compare;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;

/** How DMOJ and omegaUp compare numbers, reproducing their floating-point arithmetic. */
final class OtherJudgesTolerances {
    private static final Pattern IN_PYTHON = Pattern.compile(
            "(?i)[+-]?(inf(inity)?|nan|(\\d++(_\\d++)*+\\.?(\\d++(_\\d++)*+)?|\\.\\d++(_\\d++)*+)(e[+-]?\\d++)?)");
    private static final Pattern IN_OMEGAUP = Pattern.compile("-?(\\d++\\.?\\d*+|\\.\\d++)");

    private OtherJudgesTolerances() {}

    /** Whether a number in the output is close enough to the answer's. */
    interface ToleranceTest {
        boolean test(double expected, double found, double error);
    }

    static boolean absolute(double expected, double found, double error) {
        return Math.abs(found - expected) <= error;
    }

    static boolean relative(double expected, double found, double error) {
        double one = expected * (1 - error);
        double other = expected * (1 + error);
        return Math.min(one, other) <= found && found <= Math.max(one, other);
    }

    static boolean either(double expected, double found, double error) {
        return absolute(expected, found, error)
                || (Math.abs(expected) >= error && Math.abs(1 - found / expected) <= error);
    }

    /** A word of the answer must be matched exactly. NaN is a number, which nothing is near. */
    static BiPredicate<TextSegment, TextSegment> onDmoj(ToleranceTest near, double error) {
        return (expected, found) -> IN_PYTHON.matcher(expected.text()).matches()
                ? IN_PYTHON.matcher(found.text()).matches()
                        && near.test(parseAsPython(expected), parseAsPython(found), error)
                : expected.hasSameText(found);
    }

    private static double parseAsPython(TextSegment token) {
        var text = token.text().toLowerCase(Locale.ROOT);
        return text.endsWith("nan")
                ? Double.NaN
                : Double.parseDouble(text.replace("_", "").replaceFirst("inf.*", "Infinity"));
    }

    /** On omegaUp, any two tokens that are not numbers match, such as a full stop and a dash. */
    static BiPredicate<TextSegment, TextSegment> onOmegaUp(double error) {
        return (expected, found) -> {
            double one = parseAsOmegaUp(expected);
            double other = parseAsOmegaUp(found);
            if (!Double.isFinite(one) || !Double.isFinite(other)) {
                return Double.isFinite(one) == Double.isFinite(other);
            }
            double gap = Math.abs(one - other);
            return gap <= 1.5 * error
                    || (one != 0 && other != 0 && gap / Math.max(Math.abs(one), Math.abs(other)) <= error);
        };
    }

    private static double parseAsOmegaUp(TextSegment token) {
        return IN_OMEGAUP.matcher(token.text()).matches() ? Double.parseDouble(token.text()) : Double.NaN;
    }

    /** The score that a token states, from 0 to 1. */
    static Optional<BigDecimal> score(TextSegment token) {
        return Optional.of(token.text())
                .filter(text -> text.length() < 400
                        && EquivalentTokens.NUMBER.matcher(text).matches())
                .map(text -> new BigDecimal(text).max(BigDecimal.ZERO).min(BigDecimal.ONE));
    }
}
