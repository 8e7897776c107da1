/**
 * Lenient comparison: finds the answer among a beginner's prompts, labels and echoes. It works on text alone, and uses
 * nothing else of juez. Start at {@link dev.juez.checker.lenient.LenientComparison}.
 */
@NullMarked
package dev.juez.checker.lenient;

import org.jspecify.annotations.NullMarked;
