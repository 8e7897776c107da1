package dev.juez.cli.option;

import dev.juez.classroom.TermGrades;
import dev.juez.classroom.TermTable;
import dev.juez.cli.output.OutputWriter;
import dev.juez.cli.terminal.Console;
import java.nio.file.Path;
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
        TableFiles.validateDecimal(decimal, file);
        if (file != null) {
            TableFiles.requireWritable(file);
            TableFiles.requireNotWorksheet(file);
        }
    }

    public void write(TermGrades term, Console console) {
        if (file != null) {

            var table = new TermTable(term, console.locale(), TableFiles.mark(decimal, console));
            new OutputWriter(console).write(file, TableFiles.isWorkbook(file) ? table.workbook() : table);
        }
    }
}
