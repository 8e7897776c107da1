/**
 * Grades a class. {@link dev.juez.classroom.Classwork} matches the files in a download to students and problems, and
 * has them judged. {@link dev.juez.classroom.Gradebook} computes grades from the resulting report alone, and the other
 * types here write them as pages and sheets.
 */
@NullMarked
package dev.juez.classroom;

import org.jspecify.annotations.NullMarked;
