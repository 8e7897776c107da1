/** Turns a report's scores into grades by the teacher's rules, and says what needs her attention. It touches no file. */
@NullMarked
package dev.juez.classroom.mark;

import org.jspecify.annotations.NullMarked;
