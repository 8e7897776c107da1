/** Tells who is who from names, ids and logins, and never guesses between two. It touches no file. */
@NullMarked
package dev.juez.classroom.name;

import org.jspecify.annotations.NullMarked;
