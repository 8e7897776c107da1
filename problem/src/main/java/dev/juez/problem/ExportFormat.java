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

    /** The format with this command-line name, ignoring letter case. */
    public static ExportFormat named(String typed) {
        var words = Stream.of(values()).map(ExportFormat::word).toList();
        int found = words.indexOf(typed.toLowerCase(Locale.ROOT));
        if (found < 0) {
            var fault = Message.of("problem", "export.unknown-format", typed, words);
            throw new BadInputException(SpellingSuggestions.withSuggestion(fault, typed, words));
        }
        return values()[found];
    }

    /** The format's name on the command line. */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
