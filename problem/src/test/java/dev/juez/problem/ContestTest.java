package dev.juez.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.BadInputException;
import dev.juez.files.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ContestTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeProblems() throws IOException {
        addProblem("p10");
        addProblem("p2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                              | A p2, B p10
            problems: [p10, p2/]                            | A p10, B p2
            problems: {Z: p10, 1: p2}                       | Z p10, 1 p2
            problems: [p10, A: p2]                          | B p10, A p2
            {name: x, tasks: [p10], users: []}              | A p10, B p2
            {name: x, problems: [{id: p10, label: C}]}      | C p10, B p2
            """)
    void theFileGivesTheOrderAndTheLetters(String file, String expected) throws IOException {
        Files.writeString(folder.resolve("contest.yaml"), file);

        assertThat(letters(Contest.load(folder))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            problems: [p10]              | this list lacks: p2
            problems: [p10, p2, p3]      | there is no problem `p3`
            problems: [p10, p2, p2]      | listed twice
            problems: {A: p10, a: p2}    | two problems have the letter
            problemas: [p10, p2]         | problems
            title: {spanish: Final}      | not a language code
            """)
    void aFileThatDisagreesWithTheFolderIsRefusedAtItsLine(String file, String reason) throws IOException {
        Files.writeString(folder.resolve("contest.yaml"), file);

        assertThatThrownBy(() -> Contest.load(folder))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("contest.yaml:1", reason);
    }

    @ParameterizedTest
    @EnumSource
    void anArchiveIsReadBackAsTheSameContest(ExportFormat format) throws IOException {
        Files.writeString(
                folder.resolve("contest.yaml"), "title: {es: 'Año: 1', en: Year}\nproblems: {N: p10, 1: p2}\n");
        var zip = folder.resolve("all.zip");

        Contest.load(folder).export(format, zip, Progress.NONE);

        try (var read = Contest.load(zip)) {
            assertThat(letters(read)).isEqualTo("N p10, 1 p2");
            assertThat(read.title(Locale.ENGLISH)).isEqualTo("Year");
            assertThat(read.title(Locale.FRENCH)).isEqualTo("Año: 1");
            for (var entry : read.problems()) {
                assertThat(entry.problem().testSet(Progress.NONE).cases())
                        .isNotEmpty()
                        .allSatisfy(each -> assertThat(each.answer())
                                .hasContent(entry.problem().id()));
            }
        }
        assertThat(letters(Contest.load(folder)))
                .as("the archive is no problem of its own folder")
                .isEqualTo("N p10, 1 p2");
    }

    @Test
    void nothingIsWrittenIfOneProblemIsRefused() throws IOException {
        var zip = folder.resolve("all.zip");
        Files.writeString(folder.resolve("p10/judging.yaml"), "nonsense: 1\n");
        assertThatThrownBy(() -> Contest.load(folder).export(ExportFormat.PLAIN, zip, Progress.NONE))
                .hasMessageContaining("p10");

        addProblem("p-2");
        assertThatThrownBy(() -> Contest.load(folder).export(ExportFormat.ICPC, zip, Progress.NONE))
                .hasMessageContaining("would both be called `p2`");
        assertThat(zip).doesNotExist();
    }

    private void addProblem(String id) throws IOException {
        var problem = Files.createDirectory(folder.resolve(id));
        Files.write(problem.resolve("1.in"), List.of("1"));
        Files.write(problem.resolve("1.ans"), List.of(id));
    }

    private static String letters(Contest contest) {
        return contest.problems().stream()
                .map(entry -> entry.letter() + " " + entry.problem().id())
                .collect(Collectors.joining(", "));
    }
}
