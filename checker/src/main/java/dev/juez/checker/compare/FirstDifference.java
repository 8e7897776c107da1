package dev.juez.checker.compare;

import dev.juez.checker.Reason;

/** Why an output is wrong, and where its first difference is in the answer and in the output. */
record FirstDifference(Reason reason, TextRange inAnswer, TextRange inOutput) {}
