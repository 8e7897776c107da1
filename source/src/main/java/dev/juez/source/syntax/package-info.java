/**
 * Splits source text into tokens and functions, by the rules in each language's {@code syntax.yaml}. It reads no other
 * file.
 */
@NullMarked
package dev.juez.source.syntax;

import org.jspecify.annotations.NullMarked;
