package dev.juez.source.usage;

import java.util.Locale;

/**
 * One thing that reached code uses, and where.
 *
 * @param name of a call or an import, with its qualifiers joined by dots; empty for a loop
 * @param line from 1
 */
public record Usage(Kind kind, String name, String file, int line) {
    /** What is used. */
    public enum Kind {
        RECURSION,
        FOR,
        WHILE,
        SORT,
        /** A call of something that the program does not define. */
        CALL,
        IMPORT,
        GLOBAL,
        /** A function that the program defines. */
        FUNCTION,
        CLASS,
        /** Code that the grammar could not read, and which may use anything. */
        UNREADABLE
    }

    /** A name without case or underscores, so that {@code countAbove} equals {@code count_above}. */
    public static String foldName(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }
}
