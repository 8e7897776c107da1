/** Writes any problem as another judge's package, or as a problem folder. What would change a grade is refused or told. */
@NullMarked
package dev.juez.problem.export;

import org.jspecify.annotations.NullMarked;
