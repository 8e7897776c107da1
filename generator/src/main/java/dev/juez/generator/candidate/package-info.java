/**
 * Turns a request for an edge case into a validated input and, with its answer, into a candidate for the test set.
 * It gets answers through a callback, and does not decide which inputs to request.
 */
@NullMarked
package dev.juez.generator.candidate;

import org.jspecify.annotations.NullMarked;
