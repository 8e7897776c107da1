/**
 * The policies that turn scores into grades: the late penalty, which attempt counts, the problems' weights and the
 * teacher's manual adjustments. It also finds doubtful answers. It touches no file.
 */
@NullMarked
package dev.juez.classroom.grading;

import org.jspecify.annotations.NullMarked;
