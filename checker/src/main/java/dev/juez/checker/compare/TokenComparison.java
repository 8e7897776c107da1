package dev.juez.checker.compare;

import dev.juez.checker.Comparison;
import dev.juez.checker.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;

/** Requires the answer's tokens in the same order and, if the rule says so, the same white space around them. */
final class TokenComparison {
    private static final Pattern WORD = Pattern.compile("\\p{L}{2}|[:?=>]");

    private final Rule rule;
    private final TokenCursor answer;
    private final TokenCursor output;

    /**
     * What must be the same.
     *
     * @param sameWhiteSpace whether every byte of white space counts, whatever {@code spacing} says
     * @param equivalent asked about two tokens that differ in more than the case of their letters
     */
    record Rule(
            boolean caseSensitive,
            boolean asciiOnly,
            Comparison.Spacing spacing,
            boolean sameWhiteSpace,
            BiPredicate<String, String> equivalent) {}

    TokenComparison(Rule rule, InputStream answer, InputStream output) {
        this.rule = rule;
        this.answer = new TokenCursor(answer, false);
        this.output = new TokenCursor(output, false);
    }

    Optional<FirstDifference> difference() throws IOException {
        long lastLine = 0;
        while (true) {
            if (rule.sameWhiteSpace() && !answer.skipSpaceWith(output)) {
                return Optional.of(wrongSpacing());
            }
            if (!answer.findToken()) {
                break;
            }
            if (!output.findToken()) {
                answer.readSegment();
                var code = lastLine == 0 ? "no-output" : "missing-output";
                var reason = Reason.mismatch(code, lastLine == 0 ? null : lastLine, answer.excerpt(), null);
                return Optional.of(new FirstDifference(reason, answer.segment(), output.here()));
            }
            if (!hasSameGap(lastLine == 0)) {
                return Optional.of(wrongSpacing());
            }
            answer.skipTokensSharedWith(output);
            lastLine = output.line();
            if (!answer.readSegmentWith(output, rule.caseSensitive(), rule.asciiOnly()) && !areEquivalent()) {
                var expected = answer.excerpt();
                var found = output.excerpt();
                var inAnswer = answer.segment();
                var inOutput = output.segment();
                var code = isPrompt(expected, found) ? "prompt" : "wrong-token";
                return Optional.of(
                        new FirstDifference(Reason.mismatch(code, lastLine, expected, found), inAnswer, inOutput));
            }
        }
        if (output.findToken()) {
            output.readSegment();
            var reason = Reason.mismatch("extra-output", output.line(), null, output.excerpt());
            return Optional.of(new FirstDifference(reason, answer.here(), output.segment()));
        }
        return Optional.empty();
    }

    private boolean areEquivalent() {
        var expected = answer.wholeSegment();
        var found = output.wholeSegment();
        return expected.isPresent() && found.isPresent() && rule.equivalent().test(expected.get(), found.get());
    }

    /** Compares the white space before the token that each cursor has found. */
    private boolean hasSameGap(boolean firstToken) {
        var expected = answer.gap();
        var found = output.gap();
        return switch (rule.spacing()) {
            case IGNORED -> true;
            case LINES -> firstToken || (expected.lineEnds() > 0) == (found.lineEnds() > 0);
            case COLUMNS ->
                expected.width() == found.width() && (firstToken || expected.lineEnds() == found.lineEnds());
        };
    }

    private FirstDifference wrongSpacing() {
        var reason = Reason.mismatch("wrong-spacing", output.line(), null, null);
        return new FirstDifference(reason, answer.here(), output.here());
    }

    /**
     * Whether the wrong token looks like a prompt: it has words, and it ends in the answer or the output is too long.
     */
    private boolean isPrompt(String expected, String found) throws IOException {
        if (!WORD.matcher(found).find()) {
            return false;
        }
        if (found.matches("(?is).*[:?=>]" + Pattern.quote(expected))) {
            return true;
        }
        return tokensLeft(output) > tokensLeft(answer);
    }

    private static long tokensLeft(TokenCursor cursor) throws IOException {
        long count = 0;
        for (; cursor.findToken(); count++) {
            cursor.readSegment();
        }
        return count;
    }
}
