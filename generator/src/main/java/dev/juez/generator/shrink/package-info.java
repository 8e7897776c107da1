/**
 * Shrinks a failing input to one that a person can trace by hand. The caller supplies the test of failure; this package
 * runs no program.
 */
@NullMarked
package dev.juez.generator.shrink;

import org.jspecify.annotations.NullMarked;
