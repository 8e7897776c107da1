package dev.juez.checker.compare;

import dev.juez.checker.Reason;

/** Where an output first parts from the answer. */
record FirstDifference(Reason reason, TextRange inAnswer, TextRange inOutput) {}
