/** A problem on disk: where things are, which files make a case, its zip, and a disk that fills. It runs nothing. */
@NullMarked
package dev.juez.formats.folder;

import org.jspecify.annotations.NullMarked;
