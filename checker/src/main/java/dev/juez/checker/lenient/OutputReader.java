package dev.juez.checker.lenient;

/** Reads the outputs of one program, whose labels and echoes it has learnt from some of them. */
public interface OutputReader {
    /** The case need not be one of those that it learnt from. */
    LenientRuling assess(CaseExample example);
}
