/** Parses the settings that several formats share: comparisons, times, points and {@code judging.yaml}. */
@NullMarked
package dev.juez.formats.settings;

import org.jspecify.annotations.NullMarked;
