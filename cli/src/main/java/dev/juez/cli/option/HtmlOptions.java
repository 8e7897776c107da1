package dev.juez.cli.option;

import dev.juez.classroom.Changes;
import dev.juez.classroom.Gradebook;
import dev.juez.classroom.Pages;
import dev.juez.cli.output.OutputPathChecks;
import dev.juez.cli.output.OutputWriter;
import dev.juez.cli.terminal.Console;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --html} and {@code --feedback}: the instructor's page, and a page for each student. */
final class HtmlOptions {
    @Option(names = "--html", paramLabel = "${bundle:label.file}", descriptionKey = "option.html")
    @Nullable
    Path html;

    @Option(names = "--feedback", paramLabel = "${bundle:label.folder}", descriptionKey = "option.feedback")
    @Nullable
    Path feedback;

    @Option(names = "--show-secret", descriptionKey = "option.show-secret")
    boolean showSecret;

    void validate() {
        if (html != null) {
            OutputPathChecks.requireWritableFile("--html", html, "html");
        }
        if (feedback != null) {
            OutputPathChecks.requireWritableFolder("--feedback", feedback);
        } else if (showSecret) {
            throw new BadInputException(Message.of("cli", "output.secret-alone"));
        }
    }

    void write(Gradebook book, Optional<Changes> changes, Console console) {
        var pages = new Pages(book, console.locale());
        var writer = new OutputWriter(console);
        Optional.ofNullable(html)
                .ifPresent(file -> writer.write(List.of(file), () -> pages.writeForInstructor(file, changes)));
        Optional.ofNullable(feedback)
                .ifPresent(folder ->
                        writer.write(pages.feedbackFiles(folder), () -> pages.writeFeedback(folder, showSecret)));
    }
}
