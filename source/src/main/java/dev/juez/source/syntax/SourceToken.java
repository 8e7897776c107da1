package dev.juez.source.syntax;

import java.util.Set;

/** A token of a program, with the offset at which it starts in the source. */
public record SourceToken(Kind kind, String text, int start) {
    /** The text of the token that ends a statement of Python, or a macro. */
    public static final String END = "\n";

    public static final Set<String> OPENERS = Set.of("(", "[", "{");
    public static final Set<String> CLOSERS = Set.of(")", "]", "}");

    /** Keywords and identifiers are both words. */
    public enum Kind {
        WORD,
        NUMBER,
        STRING,
        SYMBOL,
        /** A bracket of a template or of a generic type. */
        ANGLE
    }

    /** The offset just past the token. */
    public int end() {
        return start + text.length();
    }
}
