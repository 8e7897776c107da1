/** Reads and writes problems of omegaUp. */
@NullMarked
package dev.juez.formats.omegaup;

import org.jspecify.annotations.NullMarked;
