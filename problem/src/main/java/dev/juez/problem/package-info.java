/**
 * A problem folder: {@link dev.juez.problem.Problem} loads it, generates its test set and validates its inputs.
 * This module joins the generator, the trusted solvers and the
 * checker, which know nothing of each other.
 */
@NullMarked
package dev.juez.problem;

import org.jspecify.annotations.NullMarked;
