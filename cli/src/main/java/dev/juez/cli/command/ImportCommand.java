package dev.juez.cli.command;

import dev.juez.cli.option.BuildOptions;
import dev.juez.cli.terminal.Console;
import dev.juez.problem.Problem;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code juez import}: turns another judge's package into a problem folder. */
@Command(name = "import")
public final class ImportCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "${bundle:label.file}", descriptionKey = "option.package")
    Path source = Path.of("");

    @Parameters(index = "1", paramLabel = "${bundle:label.folder}", descriptionKey = "option.import-folder")
    Path folder = Path.of("");

    @Mixin
    BuildOptions programs = new BuildOptions();

    @Override
    public ExitCode run(Console console) {
        try (var loaded = Problem.load(source)) {
            programs.appliedTo(loaded, console).importTo(folder, console);
            console.printMessage("import.done", loaded.id(), folder);
        }
        return ExitCode.DONE;
    }
}
