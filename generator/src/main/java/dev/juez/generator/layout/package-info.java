/**
 * A parsed spec as plain data: where each value stands in an input, and which constraints must hold. It reads and
 * writes nothing.
 */
@NullMarked
package dev.juez.generator.layout;

import org.jspecify.annotations.NullMarked;
