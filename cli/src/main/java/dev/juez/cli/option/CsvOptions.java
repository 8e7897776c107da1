package dev.juez.cli.option;

import dev.juez.classroom.DecimalMark;
import dev.juez.classroom.GradeTable;
import dev.juez.classroom.Gradebook;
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
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --csv} and its options: saves the grades as a new spreadsheet, or as a filled-in copy of a worksheet. */
final class CsvOptions {
    private static final List<String> MARKS = List.of("point", "comma");

    @Option(names = "--csv", paramLabel = "${bundle:label.file}", descriptionKey = "option.csv")
    @Nullable
    Path file;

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
        requireWith("--column", column, "--worksheet", worksheetFile);
        requireWith("--worksheet", worksheetFile, "--csv", file);
        requireWith("--decimal", decimal, "--csv", file);
        if (decimal != null) {
            OptionChecks.requireOneOf("--decimal", decimal, MARKS);
        }
        if (file == null) {
            return;
        }
        OutputPathChecks.requireWritableFile("--csv", file, "csv");
        if (PathNames.extension(file).matches("xlsx?|ods")) {
            throw new BadInputException(Place.of(file), Message.of("cli", "csv.not-excel"));
        }
        if (worksheetFile != null) {
            worksheet = Worksheet.read(worksheetFile, Optional.ofNullable(column));
        } else if (Files.isRegularFile(file) && Worksheet.isWorksheet(file)) {
            throw new BadInputException(Place.of(file), Message.of("cli", "csv.is-worksheet"));
        }
    }

    private static void requireWith(
            String option, @Nullable Object value, String needed, @Nullable Object neededValue) {
        if (value != null && neededValue == null) {
            throw new BadInputException(Message.of("cli", "csv.needs", option, needed));
        }
    }

    /** The maximum grade that the worksheet states, if any. */
    Optional<BigDecimal> maximum() {
        return worksheet == null ? Optional.empty() : worksheet.maximum();
    }

    /** @param quiet whether to omit the summary, because the JSON report is on standard output */
    void write(Gradebook book, Console console, boolean quiet) {
        if (file == null) {
            return;
        }
        var mark = Optional.ofNullable(decimal).map(name -> DecimalMark.valueOf(name.toUpperCase(Locale.ROOT)));
        if (worksheet == null) {
            save(
                    file,
                    new GradeTable(
                            book,
                            console.locale(),
                            mark.orElseGet(() -> RegionalDecimalMark.fromEnvironment(console.environment()))),
                    console);
            return;
        }
        var filled = worksheet.fill(book, console.locale(), mark);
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
