/** Reads what the author asks for in {@code input.spec} and {@code tests.yaml}. */
@NullMarked
package dev.juez.problem.settings;

import org.jspecify.annotations.NullMarked;
