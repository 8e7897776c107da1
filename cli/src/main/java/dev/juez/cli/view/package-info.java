/**
 * Prints the other modules' results on the terminal, one class for each kind of result. Views compute no result and
 * write no file.
 */
@NullMarked
package dev.juez.cli.view;

import org.jspecify.annotations.NullMarked;
