/** Reads GitHub Classroom's {@code autograding.json}. It runs none of the file's commands. */
@NullMarked
package dev.juez.formats.github;

import org.jspecify.annotations.NullMarked;
