/**
 * Turns a case into a call of the student's function, and what the driver wrote into a result or a reason. It starts no
 * process.
 */
@NullMarked
package dev.juez.checker.function;

import org.jspecify.annotations.NullMarked;
