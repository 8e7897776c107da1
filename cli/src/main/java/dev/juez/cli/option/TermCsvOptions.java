package dev.juez.cli.option;

import dev.juez.classroom.DecimalMark;
import dev.juez.classroom.TermGrades;
import dev.juez.classroom.TermTable;
import dev.juez.cli.output.OutputWriter;
import dev.juez.cli.terminal.Console;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --csv} and {@code --decimal} in {@code juez term}. */
public final class TermCsvOptions {
    @Option(names = "--csv", paramLabel = "${bundle:label.file}", descriptionKey = "option.csv")
    @Nullable
    Path file;

    @Option(names = "--decimal", paramLabel = "point|comma", descriptionKey = "option.decimal")
    @Nullable
    String decimal;

    public void validate() {
        CsvOptions.validateTable(file, decimal);
    }

    public void write(TermGrades term, Console console) {
        if (file != null) {
            var mark = decimal == null
                    ? RegionalDecimalMark.fromEnvironment(console.environment())
                    : DecimalMark.valueOf(decimal.toUpperCase(Locale.ROOT));
            var table = new TermTable(term, console.locale(), mark);
            new OutputWriter(console).write(file, CsvOptions.isWorkbook(file) ? table.workbook() : table);
        }
    }
}
