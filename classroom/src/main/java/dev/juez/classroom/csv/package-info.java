/**
 * Reads the CSV files that teachers save, and produces edited copies that keep every other byte. It writes no file.
 */
@NullMarked
package dev.juez.classroom.csv;

import org.jspecify.annotations.NullMarked;
