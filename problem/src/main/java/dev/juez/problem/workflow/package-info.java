/** Implements {@link dev.juez.problem.Problem} by starting the workflow packages. Nothing imports it. */
@NullMarked
package dev.juez.problem.workflow;

import org.jspecify.annotations.NullMarked;
