/**
 * Which programs look alike. A source is cut into {@code Functions} and spelled in a {@code Vocabulary} that forgets
 * names; its {@code Shape} is the hashes of its windows of tokens. A {@code Cohort} discounts the {@code Commonplace},
 * picks likely pairs from an {@code Index}, and measures each by {@code Tiling}. It reads only the starter files.
 */
@NullMarked
package dev.juez.classroom.similar;

import org.jspecify.annotations.NullMarked;
