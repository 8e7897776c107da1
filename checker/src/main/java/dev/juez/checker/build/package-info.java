/**
 * From a student's files to a command: which language they are in, which of them make one program, and how it is
 * compiled. What differs between languages is in {@code languages.yaml}. It never writes beside the sources.
 */
@NullMarked
package dev.juez.checker.build;

import org.jspecify.annotations.NullMarked;
