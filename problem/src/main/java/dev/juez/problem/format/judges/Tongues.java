package dev.juez.problem.format.judges;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The languages of statements, which some judges name in English. */
final class Tongues {
    private Tongues() {}

    /** {@code es} for {@code spanish}, and for {@code es}. */
    static Optional<String> codeOf(String name) {
        return Stream.of(Locale.getISOLanguages())
                .filter(code -> code.equals(name)
                        || Locale.forLanguageTag(code)
                                .getDisplayLanguage(Locale.ENGLISH)
                                .equalsIgnoreCase(name))
                .map(code -> Locale.forLanguageTag(code).toLanguageTag())
                .findFirst();
    }
}
