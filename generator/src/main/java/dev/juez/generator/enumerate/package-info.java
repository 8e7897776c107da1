/**
 * Lists all the tiny inputs of a spec, simplest first, for stress tests. It uses no randomness.
 */
@NullMarked
package dev.juez.generator.enumerate;

import org.jspecify.annotations.NullMarked;
