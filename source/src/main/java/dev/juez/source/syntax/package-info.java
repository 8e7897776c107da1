/** TODO */
@NullMarked
package dev.juez.source.syntax;

import org.jspecify.annotations.NullMarked;
