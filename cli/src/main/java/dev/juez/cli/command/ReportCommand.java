package dev.juez.cli.command;

import dev.juez.checker.Report;
import dev.juez.cli.option.ReportOptions;
import dev.juez.cli.terminal.Console;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code juez report}: prints and saves grades from a saved report, without running anything. */
@Command(name = "report")
public final class ReportCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "${bundle:label.report}", descriptionKey = "option.report")
    Path report = Path.of("");

    @Mixin
    ReportOptions results = new ReportOptions();

    @Override
    public ExitCode run(Console console) {
        results.validate();
        results.writeAll(Report.read(report), console);
        return ExitCode.DONE;
    }
}
