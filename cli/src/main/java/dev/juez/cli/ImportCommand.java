package dev.juez.cli;

import dev.juez.files.Message;
import dev.juez.problem.Problem;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code juez import}. */
@Command(name = "import")
final class ImportCommand implements Action {
    @Parameters(index = "0", paramLabel = "${bundle:label.file}", descriptionKey = "option.package")
    Path source = Path.of("");

    @Parameters(index = "1", paramLabel = "${bundle:label.folder}", descriptionKey = "option.import-folder")
    Path folder = Path.of("");

    @Mixin
    ProgramOptions programs = new ProgramOptions();

    @Override
    public Exit run(Console console) {
        try (var loaded = Problem.load(source)) {
            programs.appliedTo(loaded, console).importTo(folder, console);
            console.print(Message.of("cli", "import.done", loaded.id(), folder));
        }
        return Exit.DONE;
    }
}
