/**
 * Lenient comparison: finds the answer among a beginner's prompts, labels and echoes. It works on text alone, and knows
 * nothing of runs or reports. Start at {@link dev.juez.checker.lenient.LenientComparison}.
 */
@NullMarked
package dev.juez.checker.lenient;

import org.jspecify.annotations.NullMarked;
