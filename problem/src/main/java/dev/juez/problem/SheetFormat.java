package dev.juez.problem;

/** The kinds of file that a statement is written as. */
public enum SheetFormat {
    /** One page that needs no other file. */
    HTML,
    PDF
}
