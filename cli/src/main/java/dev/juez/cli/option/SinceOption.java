package dev.juez.cli.option;

import dev.juez.checker.Report;
import dev.juez.classroom.Changes;
import dev.juez.classroom.Gradebook;
import dev.juez.cli.terminal.Colour;
import dev.juez.cli.terminal.Console;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --since}: compares the grades with those of an earlier report. */
final class SinceOption {
    @Option(names = "--since", paramLabel = "${bundle:label.report}", descriptionKey = "option.since")
    @Nullable
    Path file;

    private @Nullable Gradebook earlier;

    /** Reads the earlier report now, since the new one may be saved over it. */
    void validate() {
        if (file != null) {
            earlier = Gradebook.of(Report.read(file));
        }
    }

    /** The changes from the earlier report; empty if the option was not given. */
    Optional<Changes> changesIn(Gradebook book) {
        return earlier == null ? Optional.empty() : Optional.of(Changes.between(earlier, book));
    }

    void print(Gradebook book, Console console) {
        if (file == null) {
            return;
        }
        var byStudent = changesIn(book).stream()
                .flatMap(all -> all.changes().stream())
                .collect(Collectors.groupingBy(Changes.Change::student, LinkedHashMap::new, Collectors.toList()));
        console.print("\n" + console.text(byStudent.isEmpty() ? "since.none" : "since.some", file, byStudent.size()));
        byStudent.forEach((student, changes) -> {
            console.print(console.paint(Colour.BOLD, Console.sanitize(student.name()))
                    + (student.id() == null ? "" : " (" + Console.sanitize(student.id()) + ")"));
            for (var change : changes) {
                console.print("  "
                        + console.text(
                                "since.change",
                                change.problem().orElse("total"),
                                points(change.before()),
                                points(change.after())));
                change.reasons().forEach(reason -> console.print("    " + console.text(reason)));
            }
        });
    }

    private static Object points(Optional<BigDecimal> grade) {
        return grade.<Object>map(BigDecimal::toPlainString).orElse(Message.of("cli", "since.no-grade"));
    }
}
