package dev.juez.checker.compare;

import dev.juez.checker.Comparison;
import dev.juez.checker.Difference;
import dev.juez.checker.Reason;
import dev.juez.checker.Ruling;
import dev.juez.checker.Verdict;
import dev.juez.checker.text.CleanText;
import dev.juez.checker.text.StrayBytes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Applies a {@link Comparison}. */
public final class Outputs {
    private Outputs() {}

    /** Clean text that can be read more than once. */
    public interface Answer {
        InputStream open() throws IOException;
    }

    /** What an output is worth by a rule that needs no program. */
    public static Ruling rule(Comparison comparison, Answer answer, Path output) throws IOException {
        var first = rule(comparison, answer, output, UnaryOperator.identity());
        // The answer is not UTF-8 there. The output may have the same letter typed, in UTF-8, or copied from the input.
        boolean legacy = Optional.ofNullable(first.reason())
                .map(Reason::expected)
                .filter(text -> text.contains("\uFFFD"))
                .isPresent();
        return legacy ? rule(comparison, answer, output, StrayBytes::new) : first;
    }

    private static Ruling rule(Comparison comparison, Answer answer, Path output, UnaryOperator<InputStream> reading)
            throws IOException {
        Answer expected = () -> reading.apply(answer.open());
        Answer found = () -> reading.apply(CleanText.printed(output));
        if (comparison instanceof Comparison.Named named
                && ByName.acceptsACopy(named.rule())
                && areEqual(expected, found)) {
            return Ruling.ACCEPTED;
        }
        Mark mark;
        try (var inAnswer = expected.open();
                var inOutput = found.open()) {
            mark = comparison instanceof Comparison.Named named
                    ? new ByName(named, inAnswer, inOutput).mark()
                    : Mark.whole(parting(comparison, inAnswer, inOutput));
        }
        if (mark.share().signum() > 0) {
            var part = Ruling.worth(mark.share(), null);
            boolean fails =
                    comparison instanceof Comparison.Named named && named.rule() == Comparison.Rule.DMOJ_LINECOUNT;
            return fails && part.verdict() == Verdict.PA ? part.failed() : part;
        }
        if (mark.parting().isEmpty()) {
            return Ruling.of(Verdict.WA, Reason.of("wrong-output"));
        }
        var at = mark.parting().get();
        return new Ruling(
                Verdict.WA,
                null,
                at.reason(),
                new Difference(at.inAnswer().in(expected), at.inOutput().in(found)));
    }

    private static boolean areEqual(Answer one, Answer other) throws IOException {
        try (var first = one.open();
                var second = other.open()) {
            while (true) {
                var bytes = first.readNBytes(1 << 13);
                if (!Arrays.equals(bytes, second.readNBytes(1 << 13))) {
                    return false;
                } else if (bytes.length == 0) {
                    return true;
                }
            }
        }
    }

    static Optional<Parting> parting(Comparison comparison, InputStream answer, InputStream output) throws IOException {
        if (comparison instanceof Comparison.Exact exact && exact.tolerance().isPresent()) {
            var tokens = new Comparison.Tokens(exact.caseSensitive(), exact.tolerance(), exact.asciiOnly());
            return new ByTokens(tokens, true, answer, output).difference();
        }
        return comparison instanceof Comparison.Tokens tokens
                ? new ByTokens(tokens, false, answer, output).difference()
                : new ByLines((Comparison.Exact) comparison, answer, output).difference();
    }
}
