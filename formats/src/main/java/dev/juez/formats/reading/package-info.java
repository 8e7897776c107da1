/** TODO */
@NullMarked
package dev.juez.formats.reading;

import org.jspecify.annotations.NullMarked;
