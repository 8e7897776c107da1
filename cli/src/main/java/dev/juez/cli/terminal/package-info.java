/**
 * Standard output and standard error: messages in the user's language, colours, tables, the progress bar and help.
 * Nothing else in juez prints.
 */
@NullMarked
package dev.juez.cli.terminal;

import org.jspecify.annotations.NullMarked;
