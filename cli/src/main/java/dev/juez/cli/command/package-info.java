/**
 * One class for each subcommand, and how its outcome or failure becomes an exit code. A new subcommand is a class here
 * and a line in {@code Juez.parser}.
 */
@NullMarked
package dev.juez.cli.command;

import org.jspecify.annotations.NullMarked;
