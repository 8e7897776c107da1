/**
 * Matches each sender to a student, and each program to its problem. It runs programs only through the judge that it is
 * given.
 */
@NullMarked
package dev.juez.classroom.match;

import org.jspecify.annotations.NullMarked;
