package dev.juez.cli.option;

import dev.juez.classroom.AutograderResults;
import dev.juez.classroom.Changes;
import dev.juez.classroom.FeedbackArchive;
import dev.juez.classroom.Gradebook;
import dev.juez.classroom.Pages;
import dev.juez.cli.output.OutputPathChecks;
import dev.juez.cli.output.OutputWriter;
import dev.juez.cli.terminal.Console;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.path.PathNames;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The instructor's page, and what students see: their feedback, and the results for an automatic grader. */
final class FeedbackOptions {
    @Option(names = "--html", paramLabel = "${bundle:label.file}", descriptionKey = "option.html")
    @Nullable
    Path html;

    @Option(
            names = "--feedback",
            paramLabel = "${bundle:label.folder}|${bundle:label.file}.zip",
            descriptionKey = "option.feedback")
    @Nullable
    Path feedback;

    @Option(names = "--junit", paramLabel = "${bundle:label.file}", descriptionKey = "option.junit")
    @Nullable
    Path junit;

    @Option(names = "--gradescope", paramLabel = "${bundle:label.file}", descriptionKey = "option.gradescope")
    @Nullable
    Path gradescope;

    @Option(names = "--show-secret", descriptionKey = "option.show-secret")
    boolean showSecret;

    void validate() {
        if (html != null) {
            OutputPathChecks.requireWritableFile("--html", html, "html");
        }
        if (junit != null) {
            OutputPathChecks.requireWritableFile("--junit", junit, "xml");
        }
        if (gradescope != null) {
            OutputPathChecks.requireWritableFile("--gradescope", gradescope, "json");
        }
        if (feedback != null && isZip(feedback)) {
            OutputPathChecks.requireWritableFile("--feedback", feedback, "zip");
        } else if (feedback != null) {
            OutputPathChecks.requireWritableFolder("--feedback", feedback);
        } else if (showSecret && junit == null && gradescope == null) {
            throw new BadInputException(Message.of("cli", "output.secret-alone"));
        }
    }

    boolean writesZip() {
        return feedback != null && isZip(feedback);
    }

    private static boolean isZip(Path path) {
        return PathNames.extension(path).equals("zip") && !Files.isDirectory(path);
    }

    void write(Gradebook book, Optional<Changes> changes, Console console) {
        var writer = new OutputWriter(console);
        if (html != null) {
            writer.write(html, Content.of(new Pages(book, console.locale()).classPage(changes)));
        }
        if (feedback != null) {
            writeFeedback(book, feedback, console);
        }
        var results = new AutograderResults(book, console.locale(), showSecret);
        if (junit != null) {
            writer.write(junit, results.junitXml());
        }
        if (gradescope != null) {
            writer.write(gradescope, results.gradescopeJson());
        }
    }

    private void writeFeedback(Gradebook book, Path target, Console console) {
        var writer = new OutputWriter(console);
        if (isZip(target)) {
            var archive = new FeedbackArchive(book, console.locale(), showSecret);
            writer.write(target, archive.content());
            archive.instructions().forEach(console::note);
        } else {
            var pages = new Pages(book, console.locale());
            writer.write(pages.feedbackFiles(target), () -> pages.writeFeedback(target, showSecret));
        }
    }
}
