package dev.juez.problem;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import java.util.Locale;
import java.util.stream.Stream;

/** The packages that a problem can be written as; {@code docs/reference/formats.md} says what each keeps. */
public enum ExportFormat {
    OMEGAUP,
    DMOJ,
    ICPC,
    ICPC_LEGACY,
    CMS,
    PLAIN;

    /** The one that is typed so, in any case. */
    public static ExportFormat named(String typed) {
        var words = Stream.of(values()).map(ExportFormat::word).toList();
        int found = words.indexOf(typed.toLowerCase(Locale.ROOT));
        if (found < 0) {
            var fault = Message.of("problem", "export.unknown-format", typed, words);
            throw new BadInputException(SpellingSuggestions.withSuggestion(fault, typed, words));
        }
        return values()[found];
    }

    /** How it is typed. */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
