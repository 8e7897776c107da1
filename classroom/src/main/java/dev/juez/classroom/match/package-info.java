/** Pairs each program with its problem, and each sender with a student. */
@NullMarked
package dev.juez.classroom.match;

import org.jspecify.annotations.NullMarked;
