/** File names as text, and their natural order. */
@NullMarked
package dev.juez.files.path;

import org.jspecify.annotations.NullMarked;
