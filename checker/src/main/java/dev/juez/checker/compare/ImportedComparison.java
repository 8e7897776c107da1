package dev.juez.checker.compare;

import dev.juez.checker.Comparison;
import dev.juez.checker.Reason;
import dev.juez.checker.Ruling;
import dev.juez.checker.Verdict;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Judges an output as the course platform that its case came from does. */
public final class ImportedComparison {
    private static final Pattern WORD = Pattern.compile("[A-Za-z0-9[^\\x00-\\x7F]]++");
    private static final int PRIVATE_USE_START = 0xE000;

    private ImportedComparison() {}

    public static Ruling compare(Comparison.Imported rule, String printed) {
        boolean passes = rule.outputs().stream()
                .anyMatch(expected -> rule.platform() == Comparison.Imported.Platform.VPL
                        ? matchesOnVpl(expected, printed)
                        : matches(
                                expected.form(),
                                expected.text(),
                                printed.replace("\r\n", "\n").strip()));
        if (passes) {
            return Ruling.ACCEPTED;
        }
        var reason = rule.outputs().isEmpty() && rule.exitCode().isPresent()
                ? Reason.of("other-exit-code", rule.exitCode().get())
                : Reason.of("wrong-output");
        return Ruling.of(Verdict.WA, reason.withDetail(rule.failMessage()));
    }

    private static boolean matchesOnVpl(Comparison.Imported.Expected expected, String printed) {
        var text = asBytes(expected.text());
        var output = asBytes(printed.replace("\r", printed.contains("\n") ? "" : "\n"));
        boolean whole =
                expected.form() == Comparison.Imported.Form.EXACT || expected.form() == Comparison.Imported.Form.ENDING;
        if (whole && !text.isEmpty() && !text.endsWith("\n") && output.endsWith("\n")) {
            output = output.substring(0, output.length() - 1);
        }
        return matches(expected.form(), text, output);
    }

    /** VPL compares bytes, so each byte beyond ASCII becomes a character that has no other letter case. */
    private static String asBytes(String text) {
        var bytes = new StringBuilder();
        for (byte each : text.getBytes(StandardCharsets.UTF_8)) {
            bytes.append((char) (each < 0 ? PRIVATE_USE_START + (each & 0xFF) : each));
        }
        return bytes.toString();
    }

    private static boolean matches(Comparison.Imported.Form form, String text, String output) {
        return switch (form) {
            case EXACT -> output.equals(text);
            case ENDING -> output.endsWith(text);
            case INCLUDED -> output.contains(text);
            case NUMBERS -> VplNumbers.match(text, output, false);
            case LAST_NUMBERS -> VplNumbers.match(text, output, true);
            case LAST_WORDS -> words(output).endsWith(words(text));
            case PATTERN ->
                com.google.re2j.Pattern.compile(text).matcher(output).find();
        };
    }

    private static String words(String text) {
        return WORD.matcher(text)
                .results()
                .map(word -> " " + word.group().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining());
    }
}
