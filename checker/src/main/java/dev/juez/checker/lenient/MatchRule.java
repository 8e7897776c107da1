package dev.juez.checker.lenient;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What counts besides an answer's words, symbols and numbers, because the exercise is about it, and what need not be exact.
 *
 * @param columnsCount implies that lines do
 * @param absoluteTolerance how far a number with decimals may be from the answer's
 * @param relativeTolerance the same, as a share of the answer's
 */
public record MatchRule(
        boolean letterCaseCounts,
        boolean linesCount,
        boolean columnsCount,
        double absoluteTolerance,
        double relativeTolerance) {
    /** Only the values count. */
    public static final MatchRule VALUES_ONLY = new MatchRule(false, false, false, 0, 0);

    /** Whether a printed number is the expected one. */
    boolean isSameNumber(TextToken expected, TextToken found) {
        if (NumberMatch.isSame(expected.text(), found.text())) {
            return true;
        }
        double value = Double.parseDouble(expected.text());
        double allowed = Math.max(absoluteTolerance, relativeTolerance * Math.abs(value));
        return allowed > 0
                && expected.text().contains(".")
                && Math.abs(value - Double.parseDouble(found.text())) <= allowed;
    }

    boolean isAboutText() {
        return letterCaseCounts || linesCount || columnsCount;
    }

    /** The index of the first value that is not where the answer has it, given the same values in both. */
    Optional<Integer> firstMisplaced(
            TokenizedText answer, List<TextToken> expected, TokenizedText output, List<TextToken> found) {
        if (!linesCount && !columnsCount) {
            return Optional.empty();
        }
        return IntStream.range(0, expected.size())
                .filter(i -> i == 0
                        ? columnsCount && !startsAlike(answer, expected.get(0), output, found.get(0))
                        : !followsAlike(answer, expected.subList(i - 1, i + 1), output, found.subList(i - 1, i + 1)))
                .boxed()
                .findFirst();
    }

    /** The first line may follow a prompt, which may end in a space of its own. */
    private static boolean startsAlike(
            TokenizedText answer, TextToken expected, TokenizedText output, TextToken found) {
        int wanted = spacesBefore(answer, expected);
        int printed = spacesBefore(output, found);
        int most = wanted + (startsLine(output, found) ? 0 : 1);
        int least = wanted - (startsLine(answer, expected) ? 0 : 1);
        return least <= printed && printed <= most;
    }

    private boolean followsAlike(
            TokenizedText answer, List<TextToken> expected, TokenizedText output, List<TextToken> found) {
        int wantedLines = expected.get(1).line() - expected.get(0).line();
        int printedLines = found.get(1).line() - found.get(0).line();
        return columnsCount
                ? wantedLines == printedLines
                        && spacesBefore(answer, expected.get(1)) == spacesBefore(output, found.get(1))
                : (wantedLines > 0) == (printedLines > 0);
    }

    private static int spacesBefore(TokenizedText text, TextToken token) {
        int at = token.start();
        while (at > 0 && (text.text().charAt(at - 1) == ' ' || text.text().charAt(at - 1) == '\t')) {
            at--;
        }
        return token.start() - at;
    }

    private static boolean startsLine(TokenizedText text, TextToken token) {
        int at = token.start() - spacesBefore(text, token);
        return at == 0 || text.text().charAt(at - 1) == '\n';
    }
}
