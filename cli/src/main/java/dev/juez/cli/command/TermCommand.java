package dev.juez.cli.command;

import dev.juez.checker.Report;
import dev.juez.classroom.DecimalMark;
import dev.juez.classroom.Gradebook;
import dev.juez.classroom.TermGrades;
import dev.juez.classroom.TermTable;
import dev.juez.cli.option.TermCsvOptions;
import dev.juez.cli.terminal.Console;
import dev.juez.cli.terminal.TextTable;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.path.PathNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code juez term}: prints and saves a term's totals over several saved reports. */
@Command(name = "term")
public final class TermCommand implements Subcommand {
    @Parameters(arity = "1..*", paramLabel = "${bundle:label.report}", descriptionKey = "option.report")
    List<Path> reports = new ArrayList<>();

    @Option(names = "--weights", paramLabel = "a=2,b=1", descriptionKey = "option.term-weights")
    @Nullable
    String weights;

    @Option(names = "--drop-lowest", paramLabel = "N", descriptionKey = "option.drop-lowest")
    int dropLowest;

    @Option(names = "--scale", paramLabel = "N", descriptionKey = "option.scale")
    @Nullable
    String scale;

    @Mixin
    TermCsvOptions csv = new TermCsvOptions();

    @Override
    public ExitCode run(Console console) {
        csv.validate();
        var names = names();
        var assignments = IntStream.range(0, reports.size())
                .mapToObj(i -> new TermGrades.Assignment(names.get(i), Gradebook.of(Report.read(reports.get(i)))))
                .toList();
        var term = new TermGrades(assignments, weights, dropLowest, scale);
        print(new TermTable(term, console.locale(), DecimalMark.POINT), console);
        csv.write(term, console);
        return ExitCode.DONE;
    }

    /** The files' names, or their folders' if those tell them apart instead, as with {@code week1/report.json}. */
    private List<String> names() {
        var files = reports.stream().map(PathNames::absolute).toList();
        return Stream.<Function<Path, String>>of(
                        PathNames::stem, TermCommand::folderOf, file -> folderOf(file) + "/" + PathNames.stem(file))
                .map(naming -> files.stream().map(naming).toList())
                .filter(names -> Set.copyOf(names).size() == names.size())
                .findFirst()
                .orElseThrow(() -> new BadInputException(Message.of("cli", "term.same-name")));
    }

    private static String folderOf(Path file) {
        return PathNames.nameOf(Objects.requireNonNullElse(file.getParent(), file));
    }

    private static void print(TermTable totals, Console console) {
        var table = new TextTable(console, totals.header());
        for (var row : totals.rows(Function.identity())) {
            table.add(IntStream.range(0, row.size())
                    .mapToObj(i -> i < 2 || i == row.size() - 1
                            ? TextTable.Cell.of(row.get(i))
                            : TextTable.Cell.number(row.get(i).isEmpty() ? "-" : row.get(i)))
                    .toArray(TextTable.Cell[]::new));
        }
        table.print();
    }
}
