/**
 * The API for grading programs: a {@link dev.juez.checker.Judge} takes a {@link dev.juez.checker.Submission} and a
 * {@link dev.juez.checker.TestSet}, and compiles, runs, compares and scores. It knows no spec and no folder layout.
 * This package holds values and entry points, and reaches their implementation through
 * {@link dev.juez.checker.CheckerProvider}.
 */
@NullMarked
package dev.juez.checker;

import org.jspecify.annotations.NullMarked;
