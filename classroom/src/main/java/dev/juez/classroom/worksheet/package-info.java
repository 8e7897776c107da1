/**
 * Fills in the grading worksheet of a course platform, one of {@link dev.juez.classroom.worksheet.WorksheetFormat}. It
 * writes no file.
 */
@NullMarked
package dev.juez.classroom.worksheet;

import org.jspecify.annotations.NullMarked;
