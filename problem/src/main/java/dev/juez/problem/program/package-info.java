/** Builds and runs a problem's own programs in one judge, and stores their output. It knows no spec. */
@NullMarked
package dev.juez.problem.program;

import org.jspecify.annotations.NullMarked;
