/** Reads the CSV files that a teacher saves, and writes gradebooks: a plain one, or her own worksheet filled in. */
@NullMarked
package dev.juez.classroom.sheet;

import org.jspecify.annotations.NullMarked;
