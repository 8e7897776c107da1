package dev.juez.cli.command;

import dev.juez.cli.option.BuildOptions;
import dev.juez.cli.output.OutputPathChecks;
import dev.juez.cli.output.OutputWriter;
import dev.juez.cli.terminal.Console;
import dev.juez.problem.Contest;
import dev.juez.problem.ExportFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code juez export}: writes a problem, or a contest, as a package for another judge. */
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
        try (var contest = Contest.load(problem).buildingWith(() -> programs.read(console))) {
            var writer = new OutputWriter(console);
            if (contest.isLoneProblem()) {
                var only = contest.problems().get(0).problem();
                writer.write(List.of(out), () -> only.export(target, out, console));
                console.printMessage("export.done", only.id(), target.word(), out);
            } else {
                writer.write(List.of(out), () -> contest.export(target, out, console));
                var problems = contest.problems().stream()
                        .map(entry -> entry.letter() + " " + entry.problem().id())
                        .collect(Collectors.joining(", "));
                console.printMessage(
                        "export.contest-done", contest.title(console.locale()), problems, target.word(), out);
                console.printMessage("export.import." + target.word());
            }
        }
        return ExitCode.DONE;
    }
}
