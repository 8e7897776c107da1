package dev.juez.checker;

/** The verdict of a case, a group or a submission. The codes are not translated. */
public enum Verdict {
    /** Accepted. */
    AC,
    /** Partly right. */
    PA,
    /** Wrong answer. */
    WA,
    /** Time limit exceeded. */
    TLE,
    /** Memory limit exceeded. */
    MLE,
    /** Output limit exceeded. */
    OLE,
    /** Run-time error. */
    RTE,
    /** Compilation error. */
    CE,
    /** Not run, because an earlier failure left the case no points to earn. */
    SKIPPED,
    /** The fault is the judge's or the problem's. It carries no score. */
    JE,
    /** What was sent is no program. It carries no score. */
    NOT_GRADED,
    /** The output is in the program's own words, which the teacher has yet to accept or refuse. It carries no score. */
    UNDECIDED
}
