/**
 * Groups of options that several subcommands share, as picocli mixins. Each validates its values and turns them into
 * another module's settings, or writes the output that it asks for.
 */
@NullMarked
package dev.juez.cli.option;

import org.jspecify.annotations.NullMarked;
