/**
 * The files that options name for output: checks their paths before the work starts, and backs up what the user has
 * edited before replacing it.
 */
@NullMarked
package dev.juez.cli.output;

import org.jspecify.annotations.NullMarked;
