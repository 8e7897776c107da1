package dev.juez.cli.command;

import dev.juez.cli.terminal.Console;

/** A subcommand of {@code juez}. Picocli fills in its annotated fields before it is run. */
public interface Subcommand {
    ExitCode run(Console console);
}
