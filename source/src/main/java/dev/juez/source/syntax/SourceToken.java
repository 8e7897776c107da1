package dev.juez.source.syntax;

import java.util.Set;

/**
 * A piece of a program, and where it starts in the source.
 *
 * @hidden
 */
public record SourceToken(Kind kind, String text, int start) {
    /** The text of the token that ends a statement of Python, or a macro. */
    public static final String END = "\n";

    /** The brackets that open. */
    public static final Set<String> OPENERS = Set.of("(", "[", "{");

    /** The brackets that close. */
    public static final Set<String> CLOSERS = Set.of(")", "]", "}");

    /**
     * What a token is. Keywords are words.
     *
     * @hidden
     */
    public enum Kind {
        WORD,
        NUMBER,
        STRING,
        SYMBOL,
        /** A bracket of a template or of a generic type. */
        ANGLE
    }

    /** Where the source goes on after it. */
    public int end() {
        return start + text.length();
    }
}
