/**
 * Seeded random numbers, and the catalogue of ways to pick a single number from a range. It knows nothing of specs. A
 * new strategy is one row in a list of {@link dev.juez.generator.random.NumberStrategy}, and a description under
 * {@code wish.NAME} in both message bundles.
 */
@NullMarked
package dev.juez.generator.random;

import org.jspecify.annotations.NullMarked;
