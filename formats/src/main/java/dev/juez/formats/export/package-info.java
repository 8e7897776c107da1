/** Writes zips whose bytes depend on their entries alone: not on the day, the time zone, or the system's zlib. */
@NullMarked
package dev.juez.formats.export;

import org.jspecify.annotations.NullMarked;
