/** Records which files of a problem were generated, and replaces them all or nothing. It runs no program. */
@NullMarked
package dev.juez.problem.store;

import org.jspecify.annotations.NullMarked;
