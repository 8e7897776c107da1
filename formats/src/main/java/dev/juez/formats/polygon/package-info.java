/** Reads packages of Polygon. */
@NullMarked
package dev.juez.formats.polygon;

import org.jspecify.annotations.NullMarked;
