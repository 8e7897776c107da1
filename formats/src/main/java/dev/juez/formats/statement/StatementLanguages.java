package dev.juez.formats.statement;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The languages of statements, which some judges name in English. */
public final class StatementLanguages {
    private StatementLanguages() {}

    /** {@code es} for {@code spanish}, and for {@code es}. */
    public static Optional<String> codeOf(String name) {
        return Stream.of(Locale.getISOLanguages())
                .filter(code -> code.equals(name)
                        || Locale.forLanguageTag(code)
                                .getDisplayLanguage(Locale.ENGLISH)
                                .equalsIgnoreCase(name))
                .map(code -> Locale.forLanguageTag(code).toLanguageTag())
                .findFirst();
    }
}
