/** Decodes text as users save it, and suggests corrections for misspelt names. */
@NullMarked
package dev.juez.files.text;

import org.jspecify.annotations.NullMarked;
