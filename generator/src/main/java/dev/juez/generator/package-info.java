/**
 * Turns an input spec into a validator and a test set. A {@link dev.juez.generator.Spec} validates inputs, and a
 * {@link dev.juez.generator.Generator} generates cases, with an {@link dev.juez.generator.Oracle} for their answers.
 * The module starts no process, and its results never depend on a clock, a locale or the number of threads.
 */
@NullMarked
package dev.juez.generator;

import org.jspecify.annotations.NullMarked;
