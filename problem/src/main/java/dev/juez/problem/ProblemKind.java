package dev.juez.problem;

/** The kinds of example problem that {@link Problem#create(java.nio.file.Path, java.util.Locale, ProblemKind)} writes. */
public enum ProblemKind {
    /** A whole program, which may print prompts and labels. */
    PROGRAM,
    /** A whole program, whose output is compared strictly, as on a contest's judge. */
    CONTEST,
    /** One function, which juez calls. */
    FUNCTION,
    /** Functions or classes, which the teacher's own unit tests call. */
    UNIT_TESTS
}
