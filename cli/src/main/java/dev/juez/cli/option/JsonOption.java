package dev.juez.cli.option;

import dev.juez.checker.Report;
import dev.juez.cli.output.OutputPathChecks;
import dev.juez.cli.output.OutputWriter;
import dev.juez.cli.terminal.Console;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --json}: saves a command's result as JSON, or prints it. */
public final class JsonOption {
    private static final Path STANDARD_OUTPUT = Path.of("-");

    @Option(names = "--json", paramLabel = "${bundle:label.file}|-", descriptionKey = "option.json")
    @Nullable
    Path file;

    /** Whether the JSON goes to standard output, in which case nothing else may be printed there. */
    public boolean isPrinted() {
        return STANDARD_OUTPUT.equals(file);
    }

    /** Prints or saves the JSON, if it was asked for. */
    public void write(Content json, Console console) {
        if (isPrinted()) {
            console.print(json);
        } else if (file != null) {
            new OutputWriter(console).write(file, json);
        }
    }

    public void validate() {
        if (file != null && !isPrinted()) {
            OutputPathChecks.requireWritableFile("--json", file, "json");
        }
    }

    /** Refuses to overwrite a report of {@code juez grade} with another kind of JSON. */
    public void requireNotAGradeReport() {
        if (file != null && Files.isRegularFile(file) && isGradeReport(file)) {
            throw new BadInputException(Place.of(file), Message.of("cli", "output.over-report"));
        }
    }

    private static boolean isGradeReport(Path file) {
        try {
            return !Report.read(file).submissions().isEmpty();
        } catch (BadInputException e) {
            return false;
        }
    }
}
