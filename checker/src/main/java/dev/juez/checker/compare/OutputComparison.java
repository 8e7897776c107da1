package dev.juez.checker.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.Comparison;
import dev.juez.checker.Difference;
import dev.juez.checker.Reason;
import dev.juez.checker.Ruling;
import dev.juez.checker.Verdict;
import dev.juez.checker.text.NormalizedTextStream;
import dev.juez.files.text.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** Applies a {@link Comparison} that needs no checker. */
public final class OutputComparison {
    private OutputComparison() {}

    /** A normalized text that can be read more than once. */
    public interface TextSource {
        InputStream open() throws IOException;
    }

    /** Compares the output in a file with the answer. */
    public static Ruling compare(Comparison comparison, TextSource answer, Path output) throws IOException {
        if (comparison instanceof Comparison.Listed listed) {
            return compareListed(listed, answer, output);
        }
        if (comparison instanceof Comparison.Ready ready) {
            return new ReadyComparison(ready).compare(answer, output);
        }
        if (comparison instanceof Comparison.Values values) {
            return new ValueComparison(values.tolerance()).compare(answer, output);
        }
        if (comparison instanceof Comparison.Imported imported) {
            return ImportedComparison.compare(imported, TextFiles.decode(Files.readAllBytes(output)));
        }
        TextSource printed = () -> NormalizedTextStream.openOutput(output);
        var first = compare(comparison, answer, printed);
        // The answer is not UTF-8 at the difference. The output may have the same letter in UTF-8, so decode both.
        boolean answerIsNotUtf8 = Optional.ofNullable(first.reason())
                .map(Reason::expected)
                .filter(text -> text.contains("\uFFFD"))
                .isPresent();
        return answerIsNotUtf8 ? compare(comparison, inUtf8(answer), inUtf8(printed)) : first;
    }

    private static Ruling compareListed(Comparison.Listed listed, TextSource answer, Path output) throws IOException {
        if (!listed.usesAnswers()) {
            return RequiredTexts.check(listed, output);
        }
        for (var other : listed.otherAnswers()) {
            var ruling = compare(listed.rule(), () -> new ByteArrayInputStream(other.getBytes(UTF_8)), output);
            if (ruling.verdict() == Verdict.AC) {
                return ruling;
            }
        }
        return compare(listed.rule(), answer, output);
    }

    private static TextSource inUtf8(TextSource text) throws IOException {
        try (var in = text.open()) {
            var bytes = TextFiles.decodeMixed(in.readAllBytes()).getBytes(UTF_8);
            return () -> new ByteArrayInputStream(bytes);
        }
    }

    static Ruling compare(Comparison comparison, TextSource expected, TextSource found) throws IOException {
        if (comparison instanceof Comparison.Named named
                && OtherJudgesRules.acceptsACopy(named.rule())
                && areEqual(expected, found)) {
            return Ruling.ACCEPTED;
        }
        OutputScore score;
        try (var inAnswer = expected.open();
                var inOutput = found.open()) {
            score = comparison instanceof Comparison.Named named
                    ? new OtherJudgesRules(named, inAnswer, inOutput).score()
                    : OutputScore.allOrNothing(firstDifference(comparison, inAnswer, inOutput));
        }
        if (score.share().signum() > 0) {
            var part = Ruling.worth(score.share(), null);
            boolean fails =
                    comparison instanceof Comparison.Named named && named.rule() == Comparison.Rule.DMOJ_LINECOUNT;
            return fails && part.verdict() == Verdict.PA ? part.failed() : part;
        }
        if (score.difference().isEmpty()) {
            return Ruling.of(Verdict.WA, Reason.of("wrong-output"));
        }
        var at = score.difference().get();
        return new Ruling(
                Verdict.WA,
                null,
                LookalikeText.withCharacterCodes(at.reason()),
                new Difference(at.inAnswer().showIn(expected), at.inOutput().showIn(found)));
    }

    private static boolean areEqual(TextSource one, TextSource other) throws IOException {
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

    static Optional<FirstDifference> firstDifference(Comparison comparison, InputStream answer, InputStream output)
            throws IOException {
        if (comparison instanceof Comparison.Exact exact && exact.tolerance().isEmpty()) {
            return new ExactLineComparison(exact, answer, output).difference();
        }
        return new TokenComparison(tokenRule(comparison), answer, output).difference();
    }

    private static TokenComparison.Rule tokenRule(Comparison comparison) {
        if (comparison instanceof Comparison.Lenient lenient) {
            return tokenRule(lenient.strict());
        }
        if (comparison instanceof Comparison.Standard rule) {
            return new TokenComparison.Rule(
                    rule.caseSensitive(), false, rule.spacing(), false, EquivalentTokens.standardRule(rule));
        }
        var anySpacing = Comparison.Spacing.IGNORED;
        if (comparison instanceof Comparison.Exact rule) {
            return new TokenComparison.Rule(
                    rule.caseSensitive(),
                    rule.asciiOnly(),
                    anySpacing,
                    true,
                    EquivalentTokens.icpcRule(rule.tolerance()));
        }
        var rule = (Comparison.Tokens) comparison;
        return new TokenComparison.Rule(
                rule.caseSensitive(), rule.asciiOnly(), anySpacing, false, EquivalentTokens.icpcRule(rule.tolerance()));
    }
}
