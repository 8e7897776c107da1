/**
 * The {@code verify} workflow: checks a problem's cases, answers, checker, example submissions and time limit. It
 * writes nothing in the problem folder.
 */
@NullMarked
package dev.juez.problem.verify;

import org.jspecify.annotations.NullMarked;
