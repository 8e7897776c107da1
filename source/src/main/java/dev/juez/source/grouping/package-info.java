/** Decides which files of a folder make one program. It reads files and changes none. */
@NullMarked
package dev.juez.source.grouping;

import org.jspecify.annotations.NullMarked;
