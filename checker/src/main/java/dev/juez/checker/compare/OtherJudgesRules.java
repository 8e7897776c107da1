package dev.juez.checker.compare;

import dev.juez.checker.Comparison;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules that other judges have built in. {@code docs/reference/packages.md} describes each. */
final class OtherJudgesRules {
    /** Unicode's white space in UTF-8, and the four separators that Java counts as such. */
    private static final Pattern ANY_SPACE = Pattern.compile(
            "(?:[\\s\\x1C-\\x1F]|\\xC2[\\x85\\xA0]|\\xE1\\x9A\\x80|\\xE2\\x80[\\x80-\\x8A\\xA8\\xA9\\xAF]"
                    + "|\\xE2\\x81\\x9F|\\xE3\\x80\\x80)++");

    private static final Pattern NO_NUMBER = Pattern.compile("[^0-9.-]+");

    private final Comparison.Named named;
    private final Stream<TextSegment> answer;
    private final Stream<TextSegment> output;

    OtherJudgesRules(Comparison.Named named, InputStream answer, InputStream output) {
        this.named = named;
        this.answer = TextSegment.linesOf(answer);
        this.output = TextSegment.linesOf(output);
    }

    /** Whether an output with the answer's very bytes is sure to pass. */
    static boolean acceptsACopy(Comparison.Rule rule) {
        return switch (rule) {
            case DMOJ_FLOATS, DMOJ_FLOATSABS, DMOJ_FLOATSREL, OMEGAUP_LITERAL -> false;
            default -> true;
        };
    }

    OutputScore score() throws IOException {
        try {
            return apply();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private OutputScore apply() {
        var sameTokens = SegmentComparison.linesOfTokens(TextSegment::hasSameText);
        var sameTrimmed =
                SegmentComparison.lines((expected, found) -> expected.trimmed().hasSameText(found.trimmed()));
        return switch (named.rule()) {
            case TOKENS_BY_LINE ->
                OutputScore.allOrNothing(SegmentComparison.ofLines(answer, output, sameTokens, TextSegment::isBlank));
            case WHOLE_LINES -> OutputScore.allOrNothing(wholeLines());
            case SORTED_LINES ->
                OutputScore.allOrNothing(SegmentComparison.inAnyOrder(
                        nonEmpty(answer),
                        nonEmpty(output).iterator(),
                        line -> line.tokens().map(TextSegment::text).collect(Collectors.joining(" "))));
            case SORTED_TOKENS ->
                OutputScore.allOrNothing(SegmentComparison.inAnyOrder(
                        answer.flatMap(TextSegment::tokens), split(output, TextSegment.SPACE), TextSegment::text));
            case DMOJ_STANDARD -> byLinesSkipping(TextSegment::isBlank, sameTokens);
            case DMOJ_FLOATS -> floats(OtherJudgesTolerances::either);
            case DMOJ_FLOATSABS -> floats(OtherJudgesTolerances::absolute);
            case DMOJ_FLOATSREL -> floats(OtherJudgesTolerances::relative);
            case DMOJ_IDENTICAL -> byLinesSkipping(line -> false, SegmentComparison.lines(TextSegment::hasSameText));
            case DMOJ_RSTRIPPED -> byLinesSkipping(line -> false, sameTrimmed);
            case DMOJ_RSTRIPPED_FILTERED -> byLinesSkipping(TextSegment::isEmpty, sameTrimmed);
            case DMOJ_EASY ->
                OutputScore.partial(
                        Arrays.equals(countCharacters(answer), countCharacters(output))
                                ? BigDecimal.ONE
                                : BigDecimal.ZERO);
            case DMOJ_LINECOUNT -> lineByLine(TextSegment::stripped, order -> order <= 0);
            case DMOJ_LINEMATCHES -> lineByLine(line -> line, order -> order == 0);
            case DMOJ_LINEMATCHES_ANY_LENGTH -> lineByLine(line -> line, order -> true);
            case OMEGAUP_TOKEN -> byTokens(ANY_SPACE, TextSegment::hasSameText);
            case OMEGAUP_TOKEN_CASELESS -> byTokens(ANY_SPACE, OtherJudgesRules::equalsIgnoringCase);
            case OMEGAUP_TOKEN_NUMERIC -> byTokens(NO_NUMBER, OtherJudgesTolerances.onOmegaUp(tolerance()));
            case OMEGAUP_LITERAL -> {
                var tokens = split(output, ANY_SPACE);
                yield OutputScore.partial(
                        tokens.hasNext()
                                ? OtherJudgesTolerances.score(tokens.next()).orElse(BigDecimal.ZERO)
                                : BigDecimal.ZERO);
            }
        };
    }

    private double tolerance() {
        return named.numbers().get(0).doubleValue();
    }

    private OutputScore floats(OtherJudgesTolerances.ToleranceTest near) {
        return byLinesSkipping(
                TextSegment::isEmpty, SegmentComparison.linesOfTokens(OtherJudgesTolerances.onDmoj(near, tolerance())));
    }

    private OutputScore byLinesSkipping(Predicate<TextSegment> skipped, SegmentComparison.SegmentMatcher matcher) {
        return OutputScore.allOrNothing(SegmentComparison.ofLines(
                answer.filter(skipped.negate()), output.filter(skipped.negate()), matcher, line -> false));
    }

    private OutputScore byTokens(Pattern separator, BiPredicate<TextSegment, TextSegment> same) {
        return OutputScore.allOrNothing(SegmentComparison.ofTokens(
                split(answer, separator), split(output, separator), SegmentComparison.tokens(same)));
    }

    /** Compares whole lines, allowing any white space after the answer's last line end. */
    private Optional<FirstDifference> wholeLines() {
        var lines = answer.toList();
        var last = lines.get(lines.size() - 1);
        return SegmentComparison.ofLines(
                lines.stream(),
                output,
                SegmentComparison.lines((expected, found) ->
                        expected.hasSameText(found) || (expected.equals(last) && last.isEmpty() && found.isBlank())),
                TextSegment::isBlank);
    }

    /**
     * Each matching line earns its weight. {@code allowed} tests the comparison of the output's and the answer's line
     * counts.
     */
    private OutputScore lineByLine(UnaryOperator<TextSegment> kept, IntPredicate allowed) {
        var expected = nonEmpty(answer).map(kept).toList();
        var found = nonEmpty(output).limit(expected.size() + 1L).map(kept).toList();
        var difference = SegmentComparison.ofLines(
                expected.stream(), found.stream(), SegmentComparison.lines(TextSegment::hasSameText), line -> false);
        var all = BigDecimal.ZERO;
        var earned = BigDecimal.ZERO;
        for (int i = 0; i < expected.size(); i++) {
            var weight = i < named.numbers().size() ? named.numbers().get(i) : BigDecimal.ONE;
            all = all.add(weight);
            earned = i < found.size() && found.get(i).hasSameText(expected.get(i)) ? earned.add(weight) : earned;
        }
        if (!allowed.test(Integer.compare(found.size(), expected.size()))) {
            return new OutputScore(BigDecimal.ZERO, difference);
        }
        return new OutputScore(
                all.signum() == 0 ? BigDecimal.ONE : earned.divide(all, MathContext.DECIMAL128), difference);
    }

    private static boolean equalsIgnoringCase(TextSegment expected, TextSegment found) {
        return expected.hasSameText(found)
                || (!expected.decoded().contains("\uFFFD") && expected.decoded().equalsIgnoreCase(found.decoded()));
    }

    private static long[] countCharacters(Stream<TextSegment> lines) {
        var counts = new long[256];
        lines.forEach(line -> line.text()
                .chars()
                .filter(letter -> !TokenCursor.isSpace(letter))
                .forEach(letter -> counts[letter < 0x80 ? Character.toLowerCase(letter) : letter]++));
        return counts;
    }

    private static Stream<TextSegment> nonEmpty(Stream<TextSegment> lines) {
        return lines.filter(line -> !line.isEmpty());
    }

    /**
     * Splits lines into tokens lazily. The iterator of a {@code flatMap} would hold all the tokens of a line in memory.
     */
    private static Iterator<TextSegment> split(Stream<TextSegment> text, Pattern separator) {
        var lines = text.iterator();
        return new Iterator<>() {
            private Iterator<TextSegment> tokens = Collections.emptyIterator();

            @Override
            public boolean hasNext() {
                while (!tokens.hasNext() && lines.hasNext()) {
                    tokens = lines.next().split(separator).iterator();
                }
                return tokens.hasNext();
            }

            @Override
            public TextSegment next() {
                return tokens.next();
            }
        };
    }
}
