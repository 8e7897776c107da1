/**
 * Parses the teacher's grading rules from options and from the rules file, and finds the students and problems that
 * they name. The package {@code grading} applies them.
 */
@NullMarked
package dev.juez.classroom.rules;

import org.jspecify.annotations.NullMarked;
