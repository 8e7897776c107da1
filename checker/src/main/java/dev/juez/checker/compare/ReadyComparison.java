package dev.juez.checker.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.Comparison;
import dev.juez.checker.Reason;
import dev.juez.checker.Ruling;
import dev.juez.checker.Verdict;
import dev.juez.checker.text.NormalizedTextStream;
import dev.juez.files.text.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Applies {@link Comparison.Ready}. */
record ReadyComparison(Comparison.Ready ready) {
    private static final Pattern TOKEN = Pattern.compile("\\S++");
    private static final Pattern YES = Pattern.compile("(?iu)yes|si|sí|si\u0301");
    private static final Pattern NO = Pattern.compile("(?i)no");

    Ruling compare(OutputComparison.TextSource answer, Path output) throws IOException {
        if (ready.rule() instanceof Comparison.Values values) {
            return new UnorderedValues(new ValueComparison(values.tolerance())).compare(answer, output);
        }
        var expected = read(answer);
        var found = read(() -> NormalizedTextStream.openOutput(output));
        return ready.yesNo() ? compareFromFirstWord(expected, found) : compareTexts(expected, found);
    }

    private Ruling compareFromFirstWord(String expected, String found) throws IOException {
        var inAnswer = TOKEN.matcher(expected);
        var right = inAnswer.find() ? inAnswer.group() : "";
        boolean yes = YES.matcher(right).matches();
        if (!yes && !NO.matcher(right).matches()) {
            return Ruling.of(Verdict.JE, Reason.of("answer-not-yes-no"));
        }
        var inOutput = TOKEN.matcher(found);
        if (!inOutput.find()) {
            return Ruling.of(Verdict.WA, Reason.mismatch("no-output", null, right, null));
        }
        var word = inOutput.group();
        if (!(yes ? YES : NO).matcher(word).matches()) {
            long line = found.substring(0, inOutput.end()).lines().count();
            return Ruling.of(Verdict.WA, Reason.mismatch("wrong-token", line, right, word));
        }
        if (!yes) {
            return Ruling.ACCEPTED;
        }
        // The first words are made equal or blank, and not cut off, so that a reason has the output's own line numbers.
        return ready.order() == Comparison.Ready.Order.FIXED
                ? compareTexts(
                        expected.substring(0, inAnswer.start()) + word + expected.substring(inAnswer.end()), found)
                : compareTexts(inAnswer.replaceFirst(""), inOutput.replaceFirst(""));
    }

    private Ruling compareTexts(String expected, String found) throws IOException {
        var rule = (Comparison.Standard) ready.rule();
        return ready.order() == Comparison.Ready.Order.FIXED
                ? OutputComparison.compare(rule, sourceOf(expected), sourceOf(found))
                : new UnorderedText(ready.order() == Comparison.Ready.Order.ANY_LINE_ORDER, rule.caseSensitive())
                        .compare(expected, found);
    }

    private static OutputComparison.TextSource sourceOf(String text) {
        return () -> new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    private static String read(OutputComparison.TextSource text) throws IOException {
        try (var in = text.open()) {
            return TextFiles.decodeMixed(in.readAllBytes());
        }
    }
}
