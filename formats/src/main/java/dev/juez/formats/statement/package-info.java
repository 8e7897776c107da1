/** A statement's text, from one judge's markup to another's. It touches no file. */
@NullMarked
package dev.juez.formats.statement;

import org.jspecify.annotations.NullMarked;
