package dev.juez.cli.command;

import dev.juez.cli.option.BuildOptions;
import dev.juez.cli.output.OutputPathChecks;
import dev.juez.cli.output.OutputWriter;
import dev.juez.cli.terminal.Console;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.path.PathNames;
import dev.juez.problem.Contest;
import dev.juez.problem.Problem;
import dev.juez.problem.SheetFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code juez statement}: writes a problem's sheet, or a booklet of several. */
@Command(name = "statement")
public final class StatementCommand implements Subcommand {
    @Parameters(arity = "1..*", paramLabel = "${bundle:label.problem}", descriptionKey = "option.statement-problems")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = "--out",
            required = true,
            paramLabel = "${bundle:label.file}",
            descriptionKey = "option.statement-out")
    Path out = Path.of("");

    @Option(names = "--title", paramLabel = "${bundle:label.name}", descriptionKey = "option.statement-title")
    Optional<String> title = Optional.empty();

    @Mixin
    BuildOptions programs = new BuildOptions();

    @Override
    public ExitCode run(Console console) {
        var format = formatOf(out);
        OutputPathChecks.requireWritableFile("--out", out, PathNames.extension(out));
        var byLetter = new LinkedHashMap<String, Problem>();
        try {
            var heading = title;
            for (var path : paths) {
                var contest = Contest.load(path);
                if (paths.size() == 1 && heading.isEmpty() && !contest.title().isEmpty()) {
                    heading = Optional.of(contest.title(console.locale()));
                }
                for (var entry : contest.problems()) {
                    // The letters of several paths would clash, so their problems are lettered anew.
                    var letter = paths.size() == 1 ? entry.letter() : Contest.letterAt(byLetter.size());
                    byLetter.put(letter, programs.appliedTo(entry.problem(), console));
                }
            }
            new OutputWriter(console).write(out, sheetOrBooklet(byLetter, heading, format, console));
            console.printMessage("statement.done", byLetter.size(), out);
        } finally {
            byLetter.values().forEach(Problem::close);
        }
        return ExitCode.DONE;
    }

    private static SheetFormat formatOf(Path file) {
        return switch (PathNames.extension(file)) {
            case "pdf" -> SheetFormat.PDF;
            case "html", "htm" -> SheetFormat.HTML;
            default -> throw new BadInputException(Place.of(file), Message.of("cli", "statement.extension"));
        };
    }

    private static Content sheetOrBooklet(
            Map<String, Problem> byLetter, Optional<String> heading, SheetFormat format, Console console) {
        if (byLetter.size() == 1 && heading.isEmpty()) {
            return byLetter.values().iterator().next().sheet(format, console.locale(), console);
        }
        return Problem.booklet(
                heading.orElse(console.text("statement.title")), byLetter, format, console.locale(), console);
    }
}
