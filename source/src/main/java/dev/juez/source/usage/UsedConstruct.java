package dev.juez.source.usage;

/**
 * One thing that reached code uses, and where.
 *
 * @param name of a call or an import, with its qualifiers joined by dots; empty for a loop
 * @param line from 1
 */
public record UsedConstruct(Kind kind, String name, String file, int line) {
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
}
