/**
 * Decides which candidates to build, in two rounds, and selects the test set from them. Its budgets count calls and
 * bytes, never time, so that results repeat.
 */
@NullMarked
package dev.juez.generator.selection;

import org.jspecify.annotations.NullMarked;
