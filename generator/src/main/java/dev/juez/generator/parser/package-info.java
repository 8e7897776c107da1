/**
 * Parses a spec's text into an {@link dev.juez.generator.layout.InputLayout}. Every error is reported at its line and
 * column. It opens no file.
 */
@NullMarked
package dev.juez.generator.parser;

import org.jspecify.annotations.NullMarked;
