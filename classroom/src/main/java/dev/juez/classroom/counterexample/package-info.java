/**
 * Finds a small failing input for a student's program by stress testing it, without revealing a secret case.
 */
@NullMarked
package dev.juez.classroom.counterexample;

import org.jspecify.annotations.NullMarked;
