package dev.juez.source.syntax;

/** A property that some languages have. A {@code syntax.yaml} lists its own, in lower case, under {@code features}. */
public enum SyntaxFeature {
    /** A line that starts with {@code #define} is a macro. */
    MACROS,
    /** Angle brackets may hold a type's arguments. */
    GENERICS,
    /** Statements end with their lines, and blocks start with a colon and are indented, as in Python. */
    INDENTED_BLOCKS,
    /** A string that is a whole statement is a comment. */
    DOCSTRINGS,
    /** Mutants are made of the language's programs. The features below matter only to mutants. */
    MUTANTS,
    /** An index is not checked against its array's size. */
    UNCHECKED_ARRAYS,
    /** The formats of {@code printf} and {@code scanf} must match their arguments' types. */
    PRINTF,
    /** {@code min} and {@code max} need two arguments of the very same type, as C++'s templates do. */
    TEMPLATES,
    /** Storing a wide value in a narrower variable needs a cast. */
    EXPLICIT_NARROWING,
    /** Variables have no declared type, and an array is made by repeating a list, as in {@code [0] * n}. */
    DYNAMIC_TYPES,
    /** Loops count with {@code range(start, stop, step)}. */
    RANGE_LOOPS,
    /** The remainder by a positive number is never negative. */
    FLOORED_MODULO
}
