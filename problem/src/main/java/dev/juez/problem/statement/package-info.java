/** A statement's text, from one judge's markup to another's. It touches no file. */
@NullMarked
package dev.juez.problem.statement;

import org.jspecify.annotations.NullMarked;
