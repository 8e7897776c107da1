package dev.juez.cli.command;

import dev.juez.cli.option.BuildOptions;
import dev.juez.cli.output.OutputPathChecks;
import dev.juez.cli.output.OutputWriter;
import dev.juez.cli.terminal.Console;
import dev.juez.problem.Problem;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code juez handout}: writes the zip with which students try their programs. */
@Command(name = "handout")
public final class HandoutCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "${bundle:label.problem}", descriptionKey = "option.package")
    Path problem = Path.of("");

    @Option(names = "--out", required = true, paramLabel = "${bundle:label.file}", descriptionKey = "option.export-out")
    Path out = Path.of("");

    @Mixin
    BuildOptions programs = new BuildOptions();

    @Override
    public ExitCode run(Console console) {
        OutputPathChecks.requireWritableFile("--out", out, "zip");
        try (var loaded = Problem.load(problem)) {
            new OutputWriter(console)
                    .write(
                            List.of(out),
                            () -> programs.appliedTo(loaded, console).writeHandout(out, console.locale(), console));
            console.printMessage("handout.done", loaded.id(), out);
        }
        return ExitCode.DONE;
    }
}
