/** Compares two gradings of a class, and explains each difference from the reports alone. It touches no file. */
@NullMarked
package dev.juez.classroom.regrade;

import org.jspecify.annotations.NullMarked;
