package dev.juez.checker.compare;

import dev.juez.checker.Comparison;
import dev.juez.checker.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;

/** The same tokens in the same order, and if need be the same white space around them. */
final class ByTokens {
    /** Decimal only, so that nan, inf and hexadecimal are words; the exponent is short, so that arithmetic is quick. */
    static final Pattern NUMBER = Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d{1,3})?");

    private static final Pattern WORD = Pattern.compile("\\p{L}{2}|[:?=>]");

    private final Comparison.Tokens rule;
    private final boolean sameSpacing;
    private final Cursor answer;
    private final Cursor output;

    ByTokens(Comparison.Tokens rule, boolean sameSpacing, InputStream answer, InputStream output) {
        this.rule = rule;
        this.sameSpacing = sameSpacing;
        this.answer = new Cursor(answer, false);
        this.output = new Cursor(output, false);
    }

    Optional<Parting> difference() throws IOException {
        long lastLine = 0;
        while (true) {
            if (sameSpacing && !answer.skipSpaceWith(output)) {
                var reason = new Reason("wrong-spacing", output.line(), null, null, null, null);
                return Optional.of(new Parting(reason, answer.here(), output.here()));
            }
            if (!answer.findToken()) {
                break;
            }
            if (!output.findToken()) {
                answer.readPiece();
                var code = lastLine == 0 ? "no-output" : "missing-output";
                var reason = new Reason(code, lastLine == 0 ? null : lastLine, answer.excerpt(), null, null, null);
                return Optional.of(new Parting(reason, answer.piece(), output.here()));
            }
            answer.skipTokensSharedWith(output);
            lastLine = output.line();
            if (!answer.readPieceWith(output, rule.caseSensitive(), rule.asciiOnly()) && !isWithinTolerance()) {
                var expected = answer.excerpt();
                var found = output.excerpt();
                var inAnswer = answer.piece();
                var inOutput = output.piece();
                var code = isPrompt(expected, found) ? "prompt" : "wrong-token";
                return Optional.of(
                        new Parting(new Reason(code, lastLine, expected, found, null, null), inAnswer, inOutput));
            }
        }
        if (output.findToken()) {
            output.readPiece();
            var reason = new Reason("extra-output", output.line(), null, output.excerpt(), null, null);
            return Optional.of(new Parting(reason, answer.here(), output.piece()));
        }
        return Optional.empty();
    }

    private boolean isWithinTolerance() {
        if (rule.tolerance().isEmpty()) {
            return false;
        }
        var expected = number(answer);
        var found = number(output);
        if (expected.isEmpty() || found.isEmpty()) {
            return false;
        }
        var tolerance = rule.tolerance().get();
        var allowed = BigDecimal.valueOf(tolerance.relative())
                .multiply(expected.get().abs())
                .max(BigDecimal.valueOf(tolerance.absolute()));
        return expected.get().subtract(found.get()).abs().compareTo(allowed) <= 0;
    }

    private static Optional<BigDecimal> number(Cursor cursor) {
        return cursor.whole().filter(NUMBER.asMatchPredicate()).map(BigDecimal::new);
    }

    /** Whether words stand where the answer should, and are more than a wrong answer: the output is too long too. */
    private boolean isPrompt(String expected, String found) throws IOException {
        if (!WORD.matcher(found).find()) {
            return false;
        }
        if (found.matches("(?is).*[:?=>]" + Pattern.quote(expected))) {
            return true;
        }
        return tokensLeft(output) > tokensLeft(answer);
    }

    private static long tokensLeft(Cursor cursor) throws IOException {
        long count = 0;
        for (; cursor.findToken(); count++) {
            cursor.readPiece();
        }
        return count;
    }
}
