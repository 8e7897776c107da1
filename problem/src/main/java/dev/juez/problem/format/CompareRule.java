package dev.juez.problem.format;

import dev.juez.checker.Comparison;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Spelling;
import dev.juez.files.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A way of comparing outputs in juez's own words, as {@code tests.yaml} and the command line give it. */
public record CompareRule(List<String> flags) {
    /** Tokens, ignoring case. */
    public static final CompareRule DEFAULT = new CompareRule(List.of());

    private static final List<String> WORDS =
            List.of("tokens", "case_sensitive", "exact", "tolerance", "absolute_tolerance", "relative_tolerance");

    /** Reads words such as {@code case_sensitive,tolerance=1e-6}. */
    public static CompareRule parse(String text) {
        var flags = new ArrayList<String>();
        for (var setting : text.strip().split("\\s*,\\s*(?!\\d)", -1)) {
            var parts = setting.split("\\s*[=: ]\\s*", 2);
            var word = parts[0].toLowerCase(Locale.ROOT).replace('-', '_');
            if (!WORDS.contains(word) || (parts.length == 2 && !word.endsWith("tolerance"))) {
                throw new BadInputException(
                        Spelling.withSuggestion(Message.of("problem", "unknown-value", setting), word, WORDS));
            }
            flags.addAll(
                    switch (word) {
                        case "tokens" -> List.<String>of();
                        case "case_sensitive" -> List.of(ValidatorFlags.CASE);
                        case "exact" -> List.of(ValidatorFlags.CASE, ValidatorFlags.SPACE);
                        default -> List.of("float_" + word, parts.length == 2 ? parts[1] : "");
                    });
        }
        if (ValidatorFlags.comparison(flags) instanceof Comparison.Exact exact
                && exact.tolerance().isPresent()) {
            throw new BadInputException(Message.of("problem", "compare.exact-tolerance"));
        }
        return new CompareRule(flags);
    }

    /** Reads one such word, a list of them, or a map of them to their values. */
    public static CompareRule read(Yaml value) {
        var settings = new ArrayList<String>();
        for (var item : value.items()) {
            if (!item.isMap()) {
                settings.add(item.text());
                continue;
            }
            item.withOnly(WORDS.toArray(String[]::new)).entries().forEach((word, setting) -> {
                if (word.endsWith("tolerance")) {
                    settings.add(word + "=" + setting.text());
                } else if (setting.flag()) {
                    settings.add(word);
                }
            });
        }
        try {
            return settings.isEmpty() ? DEFAULT : parse(String.join(",", settings));
        } catch (BadInputException e) {
            throw value.error(e.reason());
        }
    }

    public Comparison comparison() {
        return ValidatorFlags.comparison(flags);
    }
}
