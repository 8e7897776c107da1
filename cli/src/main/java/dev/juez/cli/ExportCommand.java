package dev.juez.cli;

import dev.juez.files.Message;
import dev.juez.problem.ExportFormat;
import dev.juez.problem.Problem;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code juez export}. */
@Command(name = "export")
final class ExportCommand implements Action {
    @Parameters(index = "0", paramLabel = "${bundle:label.problem}", descriptionKey = "option.package")
    Path problem = Path.of("");

    @Option(
            names = "--format",
            required = true,
            paramLabel = "${bundle:label.format}",
            descriptionKey = "option.export-format")
    String format = "";

    @Option(names = "--out", required = true, paramLabel = "${bundle:label.file}", descriptionKey = "option.export-out")
    Path out = Path.of("");

    @Mixin
    ProgramOptions programs = new ProgramOptions();

    @Override
    public Exit run(Console console) {
        var target = ExportFormat.named(format);
        OutputFile.requireFit("--out", out, "zip");
        try (var loaded = Problem.load(problem)) {
            new OutputWriter(console)
                    .write(
                            List.of(out),
                            () -> programs.appliedTo(loaded, console).export(target, out, console));
            console.print(Message.of("cli", "export.done", loaded.id(), target.word(), out));
        }
        return Exit.DONE;
    }
}
