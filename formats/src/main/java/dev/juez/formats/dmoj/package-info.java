/** Reads and writes problems of DMOJ. */
@NullMarked
package dev.juez.formats.dmoj;

import org.jspecify.annotations.NullMarked;
