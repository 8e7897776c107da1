/** The judge on this machine: it schedules builds and runs, applies the limits, and turns each run into a verdict. */
@NullMarked
package dev.juez.checker.local;

import org.jspecify.annotations.NullMarked;
