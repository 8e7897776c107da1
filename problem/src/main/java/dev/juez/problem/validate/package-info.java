/**
 * The {@code validate} workflow: checks inputs against the spec and the validators, and collects the set's coverage. It
 * writes nothing in the problem folder.
 */
@NullMarked
package dev.juez.problem.validate;

import org.jspecify.annotations.NullMarked;
