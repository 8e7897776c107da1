/** Compares an output with an answer, as streams of bytes and in bounded memory. It reads only those two files. */
@NullMarked
package dev.juez.checker.compare;

import org.jspecify.annotations.NullMarked;
