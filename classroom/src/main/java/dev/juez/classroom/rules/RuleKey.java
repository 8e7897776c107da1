package dev.juez.classroom.rules;

import dev.juez.classroom.identity.FoldedText;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The keys of a rules file. Each constant's name is its English spelling. */
public enum RuleKey {
    SCALE("escala"),
    WEIGHTS("pesos"),
    ATTEMPTS("intentos"),
    LATE_PENALTY("penalización_por_retraso", "penalización"),
    PER_DAY("por_día"),
    MAX("máximo", "tope"),
    DEADLINE("fecha_límite", "plazo"),
    ABSENT("ausente", "ausentes"),
    STUDENTS("estudiantes", "alumnos"),
    RUBRIC("rúbrica"),
    POINTS("puntos"),
    PROBLEM("problema", "ejercicio"),
    CRITERIA("criterios"),
    WORTH("vale"),
    GRADE("nota", "calificación"),
    ADJUST("ajuste", "ajustes"),
    COMMENT("comentario"),
    LATE("tarde", "retraso"),
    DAYS_LATE("días_de_retraso"),
    EXTENSION("prórroga"),
    LINES("líneas");

    private static final Map<String, RuleKey> BY_SPELLING = Stream.of(values())
            .flatMap(key -> key.spellings().map(spelling -> Map.entry(spelling, key)))
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    @SuppressWarnings("ImmutableEnumChecker") // Stream.toList is unmodifiable.
    private final List<String> spanish;

    RuleKey(String... spanish) {
        this.spanish = Stream.of(spanish)
                .flatMap(word -> Stream.of(word, FoldedText.withoutAccents(word)))
                .distinct()
                .toList();
    }

    /** The key with this spelling, in either language. */
    public static Optional<RuleKey> spelled(String text) {
        return Optional.ofNullable(BY_SPELLING.get(text))
                .or(() -> Optional.ofNullable(BY_SPELLING.get(Normalizer.normalize(text, Normalizer.Form.NFC))));
    }

    /** Every Spanish spelling, with and without accents, the usual one first. */
    public List<String> spanish() {
        return spanish;
    }

    String english() {
        return name().toLowerCase(Locale.ROOT);
    }

    Stream<String> spellings() {
        return Stream.concat(Stream.of(english()), spanish.stream());
    }
}
