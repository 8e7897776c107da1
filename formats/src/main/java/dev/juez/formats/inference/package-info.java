/** Works out how to compare outputs where a problem does not say, from the start of its inputs and answers. */
@NullMarked
package dev.juez.formats.inference;

import org.jspecify.annotations.NullMarked;
