/** Where a problem's files are, which of them make a case, and how its zip is unpacked. It runs nothing. */
@NullMarked
package dev.juez.formats.folder;

import org.jspecify.annotations.NullMarked;
