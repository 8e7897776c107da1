package dev.juez.checker.lenient;

import java.util.List;

/** Knows which parts of a problem's answers a program must print, and which are the reference's own prompts and labels. */
sealed interface AnswerKey permits VerdictKey, TextKey {
    /** For the program that printed these outputs, if it writes numbers in this style. */
    OutputReader readerFor(List<CaseExample> examples, NumberStyle style);
}
