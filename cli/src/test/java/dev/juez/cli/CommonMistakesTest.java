package dev.juez.cli;

import static dev.juez.cli.CommandRun.shellProgram;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A newcomer's mistakes, each of which would cost a grade or a file in silence. */
class CommonMistakesTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeClass() throws IOException {
        Needs.programs("sh");
        for (var problem : List.of("set/suma", "set/resta")) {
            write(problem + "/1.in", "1\n");
            write(problem + "/1.ans", problem.length() + "\n");
        }
        write("class/ana/suma.sh", shellProgram("n", "8"));
        write("class/beto/suma.sh", shellProgram("n", "0"));
    }

    private Path write(String name, String text) throws IOException {
        return CommandRun.write(folder.resolve(name), text.replace('¶', '\n'));
    }

    private CommandRun juez(String command) {
        return CommandRun.of(Stream.of(command.split(" "))
                .map(word -> word.replace("~", folder + "/"))
                .toArray());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            'students: {ana: 8}'                       | Write 8/10 or 8/200
            'students: {ana: 80}'                      | Write 80/100 or 80/200
            'students: {ana: {suma: 15}}'              | Write 15/20 or 15/100
            'students: {ana: {grade: 7,5}}'            | a comma ends a value
            'students: {ana: {comment: Late, again}}'  | a comma ends a value
            'students:¶ ana:¶  comment: Exercise #2'   | Put the comment in quotes
            'weights: {suma: 60%}'                     | Give it also to: resta
            """)
    void aRuleThatCouldMeanTwoThingsIsRefused(String rules, String message) throws IOException {
        write("rules.yaml", rules);

        var run = juez("grade ~set ~class --adjust ~rules.yaml");

        assertThat(run.err()).contains(message);
        assertThat(run.exit()).isEqualTo(2);
    }

    @Test
    void anOutputReplacesOnlyOneOfItsOwnKind() throws IOException {
        var marks = write("marks.csv", "No.,Nombre,Parcial 1¶1,Ana,9¶");
        try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("class.zip")))) {
            zip.putNextEntry(new ZipEntry("ana/suma.sh"));
        }
        for (int twice = 0; twice < 2; twice++) {
            assertThat(juez("grade ~set ~class --json ~r.json --csv ~r.csv").exit())
                    .isZero();
            assertThat(juez("export ~set/suma --format plain --out ~p.zip").exit())
                    .isZero();
        }

        assertThat(juez("report ~r.json --csv ~marks.csv").err()).contains("would write over this worksheet");
        assertThat(juez("export ~set/suma --format plain --out ~class.zip").err())
                .contains("would be lost");
        assertThat(juez("verify ~set/suma --json ~r.json").err()).contains("would be lost");
        assertThat(juez("stress ~set/suma ~class/beto/suma.sh --out ~set/suma/1.in")
                        .err())
                .contains("this is a case");
        assertThat(marks).content().contains("Ana,9");
    }

    @Test
    void aSourceWithNoExtensionIsGraded() throws IOException {
        Needs.programs("python3");
        Files.delete(folder.resolve("class/ana/suma.sh"));
        write("class/ana/suma.py", "print(8)");
        write("class/ana/Untitled-1", "n = int(input())¶print(9)¶");

        assertThat(juez("grade ~set ~class").out()).containsPattern("ana +100 .*100 .*200");
    }

    @Test
    void aSetThatIsOutOfDateOrNeedsAToleranceSaysSo() throws IOException {
        write("half/problem.yaml", "problem_format_version: 2025-09¶");
        write("half/generators/input.spec", "N: 1..4¶");
        write("half/submissions/accepted/b.sh", shellProgram("n", "$((n / 4)).$((n % 4 * 25))"));
        var grade = "grade ~half ~class/beto/suma.sh";
        assertThat(juez("generate ~half").err()).contains("answers such as 0.25 are compared as text");

        write("half/generators/input.spec", "# A remark\r\nN:  1..4\r\n");
        assertThat(juez(grade).err()).isEmpty();
        write("half/generators/tests.yaml", "compare: {tolerance: 1e-6}");
        assertThat(juez(grade).err()).contains("has changed since its cases were generated");

        write("half/submissions/accepted/a.sh", shellProgram("n", "1"));
        assertThat(juez("generate ~half").err())
                .contains("now come from submissions/accepted/a.sh")
                .doesNotContain("compared as text");
        assertThat(juez(grade).err()).isEmpty();
    }

    @Test
    void aProblemWithNoPointsIsPointedOut() throws IOException {
        write("set/nueva/data/sample/1.in", "1");
        write("set/nueva/data/sample/1.ans", "1");

        assertThat(juez("grade ~set ~class").out()).contains("nueva has no case that is worth points");
    }

    @Test
    void aGivenTimeLimitSkipsTheInference() throws IOException {
        write("icpc/problem.yaml", "problem_format_version: 2025-09");
        write("icpc/data/secret/1.in", "1");
        write("icpc/data/secret/1.ans", "8");
        write("icpc/submissions/accepted/a.sh", shellProgram("n", "8"));

        assertThat(juez("grade ~icpc ~class/ana/suma.sh --time-limit 3").err()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            export ~set/suma                         | --format is missing
            export ~set/suma --out a.zip --format    | --format needs a value
            grade ~set ~class --csv ~notas.xls       | ends in .csv
            """)
    void aWrongCommandGetsItsRemedy(String command, String message) {
        assertThat(juez(command).err()).contains(message);
    }
}
