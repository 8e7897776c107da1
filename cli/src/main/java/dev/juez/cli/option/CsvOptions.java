package dev.juez.cli.option;

import dev.juez.classroom.GradeTable;
import dev.juez.classroom.GradeWorkbook;
import dev.juez.classroom.Gradebook;
import dev.juez.classroom.RankingTable;
import dev.juez.classroom.Worksheet;
import dev.juez.cli.output.OutputPathChecks;
import dev.juez.cli.output.OutputWriter;
import dev.juez.cli.terminal.Console;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.path.PathNames;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --csv} and its options: saves the grades as a new spreadsheet, or as a filled-in copy of a worksheet; and {@code --ranking}. */
final class CsvOptions {

    @Option(names = "--csv", paramLabel = "${bundle:label.file}", descriptionKey = "option.csv")
    @Nullable
    Path file;

    @Option(names = "--ranking", paramLabel = "${bundle:label.file}", descriptionKey = "option.ranking")
    @Nullable
    Path rankingFile;

    @Option(names = "--decimal", paramLabel = "point|comma", descriptionKey = "option.decimal")
    @Nullable
    String decimal;

    @Option(names = "--worksheet", paramLabel = "${bundle:label.file}", descriptionKey = "option.worksheet")
    @Nullable
    Path worksheetFile;

    @Option(names = "--column", paramLabel = "${bundle:label.name}", descriptionKey = "option.column")
    @Nullable
    String column;

    private @Nullable Worksheet worksheet;

    void validate() {
        TableFiles.requireWith("--column", column, "--worksheet", worksheetFile);
        TableFiles.requireWith("--worksheet", worksheetFile, "--csv", file);
        TableFiles.validateDecimal(decimal, file != null ? file : rankingFile);
        if (rankingFile != null) {
            validateRanking(rankingFile);
        }
        if (file == null) {
            return;
        }
        TableFiles.requireWritable(file);
        if (worksheetFile == null) {
            TableFiles.requireNotWorksheet(file);
        } else if (TableFiles.isWorkbook(file)) {
            throw new BadInputException(Place.of(file), Message.of("cli", "csv.worksheet-as-csv"));
        } else {
            worksheet = Worksheet.read(worksheetFile, Optional.ofNullable(column));
        }
    }

    private void validateRanking(Path ranking) {
        OutputPathChecks.requireWritableFile("--ranking", ranking, "csv");
        if (PathNames.extension(ranking).matches("xlsx?|ods")) {
            throw new BadInputException(Place.of(ranking), Message.of("cli", "csv.not-excel", "--ranking"));
        }
    }

    /** The maximum grade that the worksheet states, if any. */
    Optional<BigDecimal> maximum() {
        return worksheet == null ? Optional.empty() : worksheet.maximum();
    }

    /** @param quiet whether to omit the summary, because the JSON report is on standard output */
    void write(Gradebook book, Console console, boolean quiet) {
        if (rankingFile != null) {
            new OutputWriter(console)
                    .write(rankingFile, new RankingTable(book, console.locale(), TableFiles.mark(decimal, console)));
        }
        if (file == null) {
            return;
        }
        if (TableFiles.isWorkbook(file)) {
            save(file, new GradeWorkbook(book, console.locale()), console);
            return;
        }
        if (worksheet == null) {
            save(file, new GradeTable(book, console.locale(), TableFiles.mark(decimal, console)), console);
            return;
        }
        var filled = worksheet.fill(book, console.locale(), TableFiles.statedMark(decimal));
        save(file, filled.content(), console);
        filled.warnings().forEach(console::warn);
        if (!quiet) {
            console.print("\n" + Console.sanitize(file.toString()) + ": " + console.text(filled.summary()));
        }
    }

    private static void save(Path file, Content grades, Console console) {
        if (new OutputWriter(console).write(file, grades)) {
            console.note(Message.of("cli", "csv.use-adjust"));
        }
    }
}
