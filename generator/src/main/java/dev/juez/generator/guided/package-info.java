/**
 * Searches for small inputs on which the reference solution's comparisons come out in every way. It is handed the runs.
 */
@NullMarked
package dev.juez.generator.guided;

import org.jspecify.annotations.NullMarked;
