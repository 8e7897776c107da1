/**
 * What C and C++ need beyond their YAML files: includes, a second {@code main}, sanitizers, and the code that calls a
 * student's function. It touches no file.
 */
@NullMarked
package dev.juez.source.c;

import org.jspecify.annotations.NullMarked;
