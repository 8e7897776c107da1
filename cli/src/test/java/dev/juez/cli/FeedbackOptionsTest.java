package dev.juez.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FeedbackOptionsTest {
    @TempDir
    Path folder;

    @Test
    void aProgramThatEchoesASecretCaseTellsOnlyTheInstructor() throws IOException {
        Needs.programs("python3");
        CommandRun.write(folder.resolve("echo/tricky.in"), "classified\n");
        CommandRun.write(folder.resolve("echo/tricky.ans"), "confidential\n");
        var program =
                CommandRun.write(folder.resolve("ana.py"), "text = input()\nprint(text)\nraise Exception(text)\n");
        var report = folder.resolve("report.json");
        var html = folder.resolve("class.html");
        var pages = folder.resolve("feedback");

        var graded = CommandRun.of(
                "grade",
                folder.resolve("echo"),
                program,
                "--no-sandbox",
                "--json",
                report,
                "--html",
                html,
                "--feedback",
                pages);

        assertThat(graded.exit()).as(graded.err()).isZero();
        assertThat(Files.readString(html)).contains("classified", "confidential", "tricky");
        assertThat(Files.readString(pages.resolve("ana.html")))
                .contains("Secret case 1: run-time error.")
                .doesNotContain("classified", "confidential", "tricky");

        CommandRun.of("report", report, "--feedback", pages, "--show-secret", "--lang", "es");
        assertThat(Files.readString(pages.resolve("ana.html"))).contains("classified", "Error de ejecución");
    }

    @Test
    void refusesWhatCannotBeWrittenBeforeItReadsAnything() throws IOException {
        var work = CommandRun.write(folder.resolve("ana.pas"), "begin end.");
        assertThat(CommandRun.of("report", "saved", "--html", "saved").err()).contains("also given as");
        assertThat(CommandRun.of("report", "none.json", "--html", work).err()).contains("--html would overwrite");
        assertThat(CommandRun.of("report", "none.json", "--feedback", work).err())
                .contains("a folder's name");
        assertThat(CommandRun.of("report", "none.json", "--show-secret").err()).contains("Add --feedback");
    }
}
