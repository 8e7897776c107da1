/**
 * Checks a program's output against an output spec: here, or by a C++ program that it writes for other judges.
 */
@NullMarked
package dev.juez.generator.output;

import org.jspecify.annotations.NullMarked;
