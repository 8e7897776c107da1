/** Applies a problem's rules on the source to the report's entries. It starts one child JVM, in which sources are parsed. */
@NullMarked
package dev.juez.checker.rules;

import org.jspecify.annotations.NullMarked;
