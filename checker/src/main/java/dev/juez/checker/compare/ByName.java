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

/** The rules that other judges have built in. {@code docs/packages.md} describes each. */
final class ByName {
    /** Unicode's white space in UTF-8, and the four separators that Java counts as such. */
    private static final Pattern ANY_SPACE = Pattern.compile(
            "(?:[\\s\\x1C-\\x1F]|\\xC2[\\x85\\xA0]|\\xE1\\x9A\\x80|\\xE2\\x80[\\x80-\\x8A\\xA8\\xA9\\xAF]"
                    + "|\\xE2\\x81\\x9F|\\xE3\\x80\\x80)++");

    private static final Pattern NO_NUMBER = Pattern.compile("[^0-9.-]+");

    private final Comparison.Named named;
    private final Stream<Piece> answer;
    private final Stream<Piece> output;

    ByName(Comparison.Named named, InputStream answer, InputStream output) {
        this.named = named;
        this.answer = Piece.linesOf(answer);
        this.output = Piece.linesOf(output);
    }

    /** Whether an output with the answer's very bytes is sure to pass. */
    static boolean acceptsACopy(Comparison.Rule rule) {
        return switch (rule) {
            case DMOJ_FLOATS, DMOJ_FLOATSABS, DMOJ_FLOATSREL, OMEGAUP_LITERAL -> false;
            default -> true;
        };
    }

    Mark mark() throws IOException {
        try {
            return apply();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private Mark apply() {
        var sameTokens = Walk.linesOfTokens(Piece::is);
        var sameTrimmed = Walk.lines((expected, found) -> expected.trimmed().is(found.trimmed()));
        return switch (named.rule()) {
            case TOKENS_BY_LINE -> Mark.whole(Walk.ofLines(answer, output, sameTokens, Piece::isBlank));
            case WHOLE_LINES -> Mark.whole(wholeLines());
            case SORTED_LINES ->
                Mark.whole(Walk.inAnyOrder(
                        full(answer),
                        full(output).iterator(),
                        line -> line.tokens().map(Piece::text).collect(Collectors.joining(" "))));
            case SORTED_TOKENS ->
                Mark.whole(Walk.inAnyOrder(answer.flatMap(Piece::tokens), split(output, Piece.SPACE), Piece::text));
            case DMOJ_STANDARD -> byLinesBut(Piece::isBlank, sameTokens);
            case DMOJ_FLOATS -> floats(Reals::either);
            case DMOJ_FLOATSABS -> floats(Reals::absolute);
            case DMOJ_FLOATSREL -> floats(Reals::relative);
            case DMOJ_IDENTICAL -> byLinesBut(line -> false, Walk.lines(Piece::is));
            case DMOJ_RSTRIPPED -> byLinesBut(line -> false, sameTrimmed);
            case DMOJ_RSTRIPPED_FILTERED -> byLinesBut(Piece::isEmpty, sameTrimmed);
            case DMOJ_EASY ->
                Mark.worth(Arrays.equals(letters(answer), letters(output)) ? BigDecimal.ONE : BigDecimal.ZERO);
            case DMOJ_LINECOUNT -> lineByLine(Piece::stripped, order -> order <= 0);
            case DMOJ_LINEMATCHES -> lineByLine(line -> line, order -> order == 0);
            case DMOJ_LINEMATCHES_ANY_LENGTH -> lineByLine(line -> line, order -> true);
            case OMEGAUP_TOKEN -> byTokens(ANY_SPACE, Piece::is);
            case OMEGAUP_TOKEN_CASELESS -> byTokens(ANY_SPACE, ByName::isButForCase);
            case OMEGAUP_TOKEN_NUMERIC -> byTokens(NO_NUMBER, Reals.onOmegaUp(tolerance()));
            case OMEGAUP_LITERAL -> {
                var tokens = split(output, ANY_SPACE);
                yield Mark.worth(
                        tokens.hasNext() ? Reals.score(tokens.next()).orElse(BigDecimal.ZERO) : BigDecimal.ZERO);
            }
        };
    }

    private double tolerance() {
        return named.numbers().get(0).doubleValue();
    }

    private Mark floats(Reals.Nearness near) {
        return byLinesBut(Piece::isEmpty, Walk.linesOfTokens(Reals.onDmoj(near, tolerance())));
    }

    private Mark byLinesBut(Predicate<Piece> skipped, Walk.Match match) {
        return Mark.whole(
                Walk.ofLines(answer.filter(skipped.negate()), output.filter(skipped.negate()), match, line -> false));
    }

    private Mark byTokens(Pattern separator, BiPredicate<Piece, Piece> same) {
        return Mark.whole(Walk.ofTokens(split(answer, separator), split(output, separator), Walk.tokens(same)));
    }

    /** After the answer's last line end, any white space will do. */
    private Optional<Parting> wholeLines() {
        var lines = answer.toList();
        var last = lines.get(lines.size() - 1);
        return Walk.ofLines(
                lines.stream(),
                output,
                Walk.lines((expected, found) ->
                        expected.is(found) || (expected.equals(last) && last.isEmpty() && found.isBlank())),
                Piece::isBlank);
    }

    /** Each line earns its weight, if the output's number of lines, against the answer's, is in an allowed order. */
    private Mark lineByLine(UnaryOperator<Piece> kept, IntPredicate allowed) {
        var expected = full(answer).map(kept).toList();
        var found = full(output).limit(expected.size() + 1L).map(kept).toList();
        var parting = Walk.ofLines(expected.stream(), found.stream(), Walk.lines(Piece::is), line -> false);
        var all = BigDecimal.ZERO;
        var earned = BigDecimal.ZERO;
        for (int i = 0; i < expected.size(); i++) {
            var weight = i < named.numbers().size() ? named.numbers().get(i) : BigDecimal.ONE;
            all = all.add(weight);
            earned = i < found.size() && found.get(i).is(expected.get(i)) ? earned.add(weight) : earned;
        }
        if (!allowed.test(Integer.compare(found.size(), expected.size()))) {
            return new Mark(BigDecimal.ZERO, parting);
        }
        return new Mark(all.signum() == 0 ? BigDecimal.ONE : earned.divide(all, MathContext.DECIMAL128), parting);
    }

    private static boolean isButForCase(Piece expected, Piece found) {
        return expected.is(found)
                || (!expected.decoded().contains("\uFFFD") && expected.decoded().equalsIgnoreCase(found.decoded()));
    }

    private static long[] letters(Stream<Piece> lines) {
        var counts = new long[256];
        lines.forEach(line -> line.text()
                .chars()
                .filter(letter -> !Cursor.isSpace(letter))
                .forEach(letter -> counts[letter < 0x80 ? Character.toLowerCase(letter) : letter]++));
        return counts;
    }

    private static Stream<Piece> full(Stream<Piece> lines) {
        return lines.filter(line -> !line.isEmpty());
    }

    /** One token at a time: the iterator of a {@code flatMap} would hold all those of a line. */
    private static Iterator<Piece> split(Stream<Piece> text, Pattern separator) {
        var lines = text.iterator();
        return new Iterator<>() {
            private Iterator<Piece> tokens = Collections.emptyIterator();

            @Override
            public boolean hasNext() {
                while (!tokens.hasNext() && lines.hasNext()) {
                    tokens = lines.next().split(separator).iterator();
                }
                return tokens.hasNext();
            }

            @Override
            public Piece next() {
                return tokens.next();
            }
        };
    }
}
