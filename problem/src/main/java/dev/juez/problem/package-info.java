/**
 * The workflows on a problem: {@link dev.juez.problem.Problem} generates, validates, verifies, stress-tests, hardens
 * and exports it. This package is the API, and imports none of its sub-packages.
 */
@NullMarked
package dev.juez.problem;

import org.jspecify.annotations.NullMarked;
