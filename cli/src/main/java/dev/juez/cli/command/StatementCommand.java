package dev.juez.cli.command;

import dev.juez.cli.option.BuildOptions;
import dev.juez.cli.output.OutputPathChecks;
import dev.juez.cli.output.OutputWriter;
import dev.juez.cli.terminal.Console;
import dev.juez.files.BadInputException;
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
        var extension = PathNames.extension(out);
        var format = switch (extension) {
            case "pdf" -> SheetFormat.PDF;
            case "html", "htm" -> SheetFormat.HTML;
            default -> throw new BadInputException(Place.of(out), Message.of("cli", "statement.extension"));
        };
        OutputPathChecks.requireWritableFile("--out", out, extension);
        var problems = new LinkedHashMap<String, Problem>();
        try {
            for (var path : paths) {
                var contest = Contest.load(path);
                if (paths.size() == 1 && title.isEmpty() && !contest.title().isEmpty()) {
                    title = Optional.of(contest.title(console.locale()));
                }
                for (var entry : contest.problems()) {
                    problems.put(
                            paths.size() == 1 ? entry.letter() : Contest.letterAt(problems.size()),
                            programs.appliedTo(entry.problem(), console));
                }
            }
            var content = problems.size() == 1 && title.isEmpty()
                    ? problems.values().iterator().next().sheet(format, console.locale(), console)
                    : Problem.booklet(
                            title.orElse(console.text("statement.title")), problems, format, console.locale(), console);
            new OutputWriter(console).write(out, content);
            console.printMessage("statement.done", problems.size(), out);
        } finally {
            problems.values().forEach(Problem::close);
        }
        return ExitCode.DONE;
    }
}
