package dev.juez.cli;

import static dev.juez.cli.CommandRun.shellProgram;
import static dev.juez.cli.CommandRun.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Report;
import dev.juez.testing.Checkout;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the commands of the teacher's guide on a small Moodle download. */
class ClassGuideTest {
    private static final String ENGLISH_GUIDE = "docs/teacher/grade-a-class.md";
    private static final String SPANISH_GUIDE = "docs/teacher/grade-a-class.es.md";

    private static final String RIGHT = shellProgram("a b", "$((a + b))");
    private static final Map<String, String> DOWNLOAD = Map.of(
            "Ana Ruiz_1_assignsubmission_file/tarea.pdf",
            "%PDF-1.4",
            "Beto Gil_2_assignsubmission_file/tarea.sh",
            RIGHT,
            "Caro Paz_3_assignsubmission_file/tarea.sh",
            shellProgram("a b", "$(((a + b) % 5))"));

    @TempDir
    Path folder;

    @BeforeEach
    void download() throws IOException {
        Needs.programs("sh");
        write(folder.resolve("suma/generators/input.spec"), "a: 0..3, b: 0..3\n");
        write(folder.resolve("suma/submissions/accepted/right.sh"), RIGHT);
        for (int n : new int[] {2, 3}) {
            write(folder.resolve("suma/data/secret/" + n + ".in"), n + " " + n + "\n");
            write(folder.resolve("suma/data/secret/" + n + ".ans"), 2 * n + "\n");
        }
        write(folder.resolve("hoja.csv"), """
                Identifier,Full name,Status,Grade,Maximum Grade
                Participant 1,Ana Ruiz,Submitted for grading,,100
                Participant 2,Beto Gil,Submitted for grading - 2 hours late,,100
                Participant 3,Caro Paz,Submitted for grading,,100
                Participant 4,Dani Sol,No submission,,100
                """);
        try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("entregas.zip")))) {
            for (var file : DOWNLOAD.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(UTF_8));
            }
        }
    }

    /** Runs a command line whose files are in the folder. */
    private void run(String line) {
        var words = line.strip().split(" ", -1);
        var run = CommandRun.of(Stream.concat(
                        Stream.of(words[1]),
                        Stream.of(words).skip(2).map(word -> word.startsWith("--") ? word : folder.resolve(word)))
                .toArray());
        assertThat(run.exit()).as(line + "\n" + run.err()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {ENGLISH_GUIDE, SPANISH_GUIDE})
    void itsCommandsLeadFromTheDownloadToTheUpload(String page) throws IOException {
        var guide = Files.readString(Checkout.path(page));
        write(folder.resolve("ajustes.yaml"), guide.split("```(yaml)?", -1)[1]);

        guide.lines().filter(line -> line.startsWith("    juez ")).forEach(this::run);

        assertThat(Files.readAllLines(folder.resolve("subir.csv")))
                .map(row -> row.split(",", -1)[3])
                .containsExactly("Grade", "80.00", "80.00", "50.00");
        assertThat(folder.resolve("informe.html")).content(UTF_8).contains("Dani Sol");
        assertThat(folder.resolve("comentarios/Ana-Ruiz.html")).content(UTF_8).contains("PDF;");
    }

    @Test
    void shrinkPassesOverASmallestFailureThatIsASecretCase() throws IOException {
        write(folder.resolve("suma/data/secret/0.in"), "0  0\r\n");
        write(folder.resolve("suma/data/secret/0.ans"), "0\n");
        write(folder.resolve("eva.sh"), shellProgram("a b", "-1"));

        run("juez grade suma eva.sh --shrink --json informe.json");

        var found =
                Report.read(folder.resolve("informe.json")).submissions().get(0).counterexample();
        assertThat(found.input().text()).isIn("0 1\n", "1 0\n");
    }

    @Test
    void shrinkGivesEachWrongProgramItsSmallestFailureEvenInTheTeachersOwnLanguage() throws IOException {
        Needs.programs("python3");
        write(folder.resolve("hers.yaml"), "snake:\n  like: python\n  extensions: [snake]\n");
        write(folder.resolve("eva.snake"), "print(min(1, sum(map(int, input().split()))))\n");

        run("juez grade suma entregas.zip eva.snake --languages hers.yaml --shrink --json informe.json");

        assertThat(Report.read(folder.resolve("informe.json")).submissions())
                .filteredOn(entry -> entry.counterexample() != null)
                .map(entry -> entry.student() + " "
                        + entry.counterexample().answer().text().strip())
                .containsExactly("Caro Paz 5", "eva 2");
    }
}
