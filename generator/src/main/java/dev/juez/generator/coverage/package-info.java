/**
 * Measures a finished input and its answer: which limits of the spec the input reaches, and what kind of answer it has.
 * It changes no input.
 */
@NullMarked
package dev.juez.generator.coverage;

import org.jspecify.annotations.NullMarked;
