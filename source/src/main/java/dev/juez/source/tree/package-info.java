/** Parses a source into a syntax tree with tree-sitter, which writes its native libraries to a folder on first use. */
@NullMarked
package dev.juez.source.tree;

import org.jspecify.annotations.NullMarked;
