/** Finds and runs the reference solution, which gives the answers, and checks it with sanitizers. */
@NullMarked
package dev.juez.problem.solution;

import org.jspecify.annotations.NullMarked;
