/**
 * Function exercises: the values that a function takes and returns, how they are written, and the drivers that call a
 * student's function. It reads the languages' folders and nothing else.
 */
@NullMarked
package dev.juez.source.function;

import org.jspecify.annotations.NullMarked;
