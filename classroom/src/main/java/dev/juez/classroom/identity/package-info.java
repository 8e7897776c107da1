/**
 * Decides whether names, ids and logins refer to the same person, and never guesses between two. It touches no file.
 */
@NullMarked
package dev.juez.classroom.identity;

import org.jspecify.annotations.NullMarked;
