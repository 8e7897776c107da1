package dev.juez.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.cli.output.OutputChecksums;
import dev.juez.cli.output.OutputWriter;
import dev.juez.files.Content;
import dev.juez.files.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputWriterTest {
    private static final Path REPORT = Path.of("src/test/resources/stored/1/report.json");

    private final OutputWriter writer = new OutputWriter(Progress.NONE);

    @TempDir
    Path folder;

    private List<Path> visibleFiles() throws IOException {
        try (var all = Files.walk(folder)) {
            return all.filter(file -> Files.isRegularFile(file) && !file.endsWith(OutputChecksums.FILE_NAME))
                    .sorted()
                    .toList();
        }
    }

    private CommandRun report(String option, String name, String language) {
        return CommandRun.of("report", REPORT, option, folder.resolve(name), "--lang", language);
    }

    @ParameterizedTest
    @CsvSource({"--csv, grades.csv", "--json, report.json", "--html, class.html", "--feedback, pages"})
    void anUntouchedOutputIsReplacedQuietlyAndAnEditedOneIsBackedUp(String option, String name) throws IOException {
        report(option, name, "en");
        var outputs = visibleFiles();
        assertThat(report(option, name, "es").err()).isEmpty();
        assertThat(visibleFiles()).isEqualTo(outputs);

        var edited = Files.readString(Files.writeString(outputs.get(0), "my note", StandardOpenOption.APPEND));
        var run = report(option, name, "en");

        var backups =
                visibleFiles().stream().filter(file -> !outputs.contains(file)).toList();
        assertThat(run.exit()).isZero();
        assertThat(backups).hasSize(1);
        assertThat(Files.readString(backups.get(0))).isEqualTo(edited);
        assertThat(run.err()).contains(backups.get(0).toString());
        assertThat(Files.readString(outputs.get(0))).doesNotContain("my note");
    }

    @Test
    void eachForeignFileGetsABackupOfItsOwn() throws IOException {
        for (var text : List.of("first", "second")) {
            writer.write(Files.writeString(folder.resolve("a.b.csv"), text), Content.of("grades"));
            writer.write(Files.writeString(folder.resolve("bare"), text), Content.of("grades"));
        }

        assertThat(Stream.of("a.b.backup-1.csv", "a.b.backup-2.csv", "bare.backup-2")
                        .map(name -> folder.resolve(name)))
                .map(Files::readString)
                .containsExactly("first", "second", "second");
    }

    @Test
    void theChecksumsMoveWithTheirFolder() throws IOException {
        writer.write(folder.resolve("old/grades.csv"), Content.of("one"));
        Files.move(folder.resolve("old"), folder.resolve("new"));

        assertThat(writer.write(folder.resolve("new/grades.csv"), Content.of("two")))
                .isFalse();
    }

    @Test
    void noBackupStaysOfAFileThatDidNotChange() throws IOException {
        var same = Files.writeString(folder.resolve("same.csv"), "grades");
        var hers = Files.writeString(folder.resolve("hers.csv"), "hers");

        writer.write(same, Content.of("grades"));
        assertThatThrownBy(() -> writer.write(hers, out -> {
                    throw new IOException("full");
                }))
                .hasMessageContaining("hers.csv");

        assertThat(visibleFiles()).containsExactly(hers, same);
        assertThat(writer.write(hers, Content.of("grades"))).isTrue();
    }
}
