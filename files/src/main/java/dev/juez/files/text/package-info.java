/** Text as people save it, and suggestions for misspelt words. */
@NullMarked
package dev.juez.files.text;

import org.jspecify.annotations.NullMarked;
