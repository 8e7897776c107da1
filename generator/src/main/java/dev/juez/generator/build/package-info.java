/**
 * Builds one input from its {@link dev.juez.generator.build.InputPreferences}. Each column is generated in its
 * preferred shape; then the rows are built in order, and values that break a bound or a constraint are replaced or
 * repaired. Searches are limited by counted steps, never by a clock, so that results repeat.
 */
@NullMarked
package dev.juez.generator.build;

import org.jspecify.annotations.NullMarked;
