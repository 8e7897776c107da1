/** Finds what the reached code of a program uses, by the node kinds in each language's {@code tree.yaml}. */
@NullMarked
package dev.juez.source.usage;

import org.jspecify.annotations.NullMarked;
