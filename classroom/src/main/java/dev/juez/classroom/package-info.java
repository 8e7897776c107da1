/**
 * A class: {@link dev.juez.classroom.Classwork} finds who sent what for which problem and has it graded, and a {@link
 * dev.juez.classroom.Gradebook} draws grades, sheets and pages from the report alone.
 */
@NullMarked
package dev.juez.classroom;

import org.jspecify.annotations.NullMarked;
