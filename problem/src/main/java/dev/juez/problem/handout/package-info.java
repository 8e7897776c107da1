/** Writes the zip that students get. A file goes in only if a rule here names it. */
@NullMarked
package dev.juez.problem.handout;

import org.jspecify.annotations.NullMarked;
