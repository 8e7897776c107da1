/**
 * The {@code stress} workflow, which finds and shrinks an input on which one program fails, and the parts of that
 * search that {@code harden} shares.
 */
@NullMarked
package dev.juez.problem.stress;

import org.jspecify.annotations.NullMarked;
