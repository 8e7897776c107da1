/**
 * Reads the students in rosters and worksheets, and merges several roster files. It writes no file.
 */
@NullMarked
package dev.juez.classroom.roster;

import org.jspecify.annotations.NullMarked;
