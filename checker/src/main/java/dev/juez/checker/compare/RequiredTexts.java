package dev.juez.checker.compare;

import com.google.re2j.Pattern;
import dev.juez.checker.Comparison;
import dev.juez.checker.Reason;
import dev.juez.checker.Ruling;
import dev.juez.checker.Verdict;
import dev.juez.checker.text.UnicodeForms;
import dev.juez.files.text.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Looks in an output for the texts and the regular expressions that its case lists. */
final class RequiredTexts {
    /** Matching takes time in proportion to the output, so only this much of it is searched. */
    private static final int SEARCHED_BYTES = 1 << 20;

    private RequiredTexts() {}

    static Ruling check(Comparison.Listed listed, Path output) throws IOException {
        String printed;
        try (var in = Files.newInputStream(output)) {
            printed = UnicodeForms.composed(TextFiles.decode(in.readNBytes(SEARCHED_BYTES)));
        }
        var searched = comparable(printed, listed.rule());
        for (var text : listed.texts()) {
            if (!Pattern.compile(asWholeWords(comparable(text, listed.rule()).strip()))
                    .matcher(searched)
                    .find()) {
                return Ruling.of(Verdict.WA, Reason.mismatch("missing-text", null, text, null));
            }
        }
        for (var pattern : listed.patterns()) {
            if (!Pattern.compile(pattern, Pattern.MULTILINE).matcher(printed).find()) {
                return Ruling.of(Verdict.WA, Reason.mismatch("missing-pattern", null, pattern, null));
            }
        }
        return Ruling.ACCEPTED;
    }

    private static String comparable(String text, Comparison rule) {
        if (rule instanceof Comparison.Lenient lenient) {
            return comparable(UnicodeForms.withoutAccents(text), lenient.strict());
        }
        boolean caseSensitive = !(rule instanceof Comparison.Standard standard) || standard.caseSensitive();
        var spaced = UnicodeForms.composed(text).replaceAll("\\s++", " ");
        return caseSensitive ? spaced : spaced.toLowerCase(Locale.ROOT);
    }

    /** So that {@code par} is not found in {@code impar}, nor 7 in 17, -7 or 7.5. */
    private static String asWholeWords(String text) {
        var before =
                text.matches("\\d.*") ? "(?:^|[^\\d.-]|(?:^|\\D)\\.)" : text.matches("\\p{L}.*") ? "(?:^|\\PL)" : "";
        var after = text.matches(".*\\d") ? "(?:$|[^\\d.]|\\.(?:$|\\D))" : text.matches(".*\\p{L}") ? "(?:$|\\PL)" : "";
        return before + Pattern.quote(text) + after;
    }
}
