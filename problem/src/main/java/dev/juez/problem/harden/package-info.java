/** The {@code harden} workflow: stress-tests many programs and mutants, and adds a few cases that catch them. */
@NullMarked
package dev.juez.problem.harden;

import org.jspecify.annotations.NullMarked;
