package dev.juez.cli.command;

import dev.juez.cli.option.BuildOptions;
import dev.juez.cli.output.OutputPathChecks;
import dev.juez.cli.output.OutputWriter;
import dev.juez.cli.terminal.Console;
import dev.juez.problem.ExportFormat;
import dev.juez.problem.Problem;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code juez export}: writes a problem as a package for another judge. */
@Command(name = "export")
public final class ExportCommand implements Subcommand {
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
    BuildOptions programs = new BuildOptions();

    @Override
    public ExitCode run(Console console) {
        var target = ExportFormat.named(format);
        OutputPathChecks.requireWritableFile("--out", out, "zip");
        try (var loaded = Problem.load(problem)) {
            new OutputWriter(console)
                    .write(
                            List.of(out),
                            () -> programs.appliedTo(loaded, console).export(target, out, console));
            console.printMessage("export.done", loaded.id(), target.word(), out);
        }
        return ExitCode.DONE;
    }
}
