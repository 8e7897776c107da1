/**
 * Puts small mistakes into a correct solution, to see whether the cases catch them. It touches no file and runs
 * nothing.
 */
@NullMarked
package dev.juez.problem.mutate;

import org.jspecify.annotations.NullMarked;
