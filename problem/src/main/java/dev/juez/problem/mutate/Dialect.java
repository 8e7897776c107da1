package dev.juez.problem.mutate;

import dev.juez.source.syntax.Lexer;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The languages whose programs can be mutated. */
enum Dialect {
    C,
    CPP,
    JAVA,
    PYTHON;

    static Optional<Dialect> of(String languageId) {
        return Stream.of(values())
                .filter(dialect -> dialect.name().toLowerCase(Locale.ROOT).equals(languageId))
                .findFirst();
    }

    Lexer lexer() {
        return Lexer.valueOf(name());
    }

    /** Whether it has a preprocessor and formats, and does not check an index. */
    boolean isNative() {
        return this == C || this == CPP;
    }
}
