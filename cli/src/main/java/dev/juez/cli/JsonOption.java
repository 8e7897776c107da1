package dev.juez.cli;

import dev.juez.checker.Report;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --json}. */
final class JsonOption {
    private static final Path STANDARD_OUTPUT = Path.of("-");

    @Option(names = "--json", paramLabel = "${bundle:label.file}|-", descriptionKey = "option.json")
    @Nullable
    Path file;

    /** Whether the JSON is printed, and so nothing else may be. */
    boolean isPrinted() {
        return STANDARD_OUTPUT.equals(file);
    }

    /** Prints or saves the JSON, if it was asked for. */
    void write(Content json, Console console) {
        if (isPrinted()) {
            console.print(json);
        } else if (file != null) {
            new OutputWriter(console).write(file, json);
        }
    }

    void requireFit() {
        if (file != null && !isPrinted()) {
            OutputFile.requireFit("--json", file, "json");
        }
    }

    /** Refuses to put anything else in the place of a grading's report. */
    void requireNoGrading() {
        if (file != null && Files.isRegularFile(file) && isGrading(file)) {
            throw new BadInputException(Place.of(file), Message.of("cli", "output.over-report"));
        }
    }

    private static boolean isGrading(Path file) {
        try {
            return !Report.read(file).submissions().isEmpty();
        } catch (BadInputException e) {
            return false;
        }
    }
}
