/** TODO */
@NullMarked
package dev.juez.source.language;

import org.jspecify.annotations.NullMarked;
