/** Finds the submissions in a folder. It reads files, and starts no process. */
@NullMarked
package dev.juez.checker.submission;

import org.jspecify.annotations.NullMarked;
