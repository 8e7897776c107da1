/**
 * The {@code generate} workflow: takes cases from the spec, from generator programs and from the author, answers them,
 * and files them by subtask. Also adds the cases that {@code stress} and {@code harden} keep.
 */
@NullMarked
package dev.juez.problem.generate;

import org.jspecify.annotations.NullMarked;
