/**
 * Finds programs that look alike. Each program becomes {@code TokenWindows}, hashes that ignore the choice of names. A
 * {@code ComparisonGroup} discounts the {@code CommonCode}, picks likely pairs from a {@code WindowIndex}, and measures
 * each pair by {@code GreedyStringTiling}. The only files that it reads are the starter code.
 */
@NullMarked
package dev.juez.classroom.similarity;

import org.jspecify.annotations.NullMarked;
