package dev.juez.cli;

import dev.juez.checker.Report;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code juez report}. */
@Command(name = "report")
final class ReportCommand implements Action {
    @Parameters(index = "0", paramLabel = "${bundle:label.report}", descriptionKey = "option.report")
    Path report = Path.of("");

    @Mixin
    ResultOptions results = new ResultOptions();

    @Override
    public Exit run(Console console) {
        results.requireFit();
        results.draw(Report.read(report), console);
        return Exit.DONE;
    }
}
