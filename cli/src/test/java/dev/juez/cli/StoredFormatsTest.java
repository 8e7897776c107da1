package dev.juez.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Code;
import dev.juez.checker.Report;
import dev.juez.testing.Checkout;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens what earlier versions stored. The samples are made up, and are never edited. */
class StoredFormatsTest {
    private static final Path STORED = Checkout.path("cli/src/test/resources/stored/1");

    @TempDir
    Path folder;

    @Test
    void aReportGivesTheSameGradesAndPagesAgain() throws IOException {
        var csv = folder.resolve("grades.csv");

        var run = CommandRun.of(
                "report", STORED.resolve("report.json"), "--csv", csv, "--feedback", folder.resolve("pages"));

        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(Files.readAllLines(csv).stream().skip(1))
                .map(row -> row.split(",", -1)[3])
                .containsExactly("8", "3", "6");
        assertThat(Report.read(STORED.resolve("report.json"))
                        .submissions()
                        .get(1)
                        .counterexample())
                .isNotNull();
    }

    @Test
    void aRulesFileMeansTheSame() {
        var plain = CommandRun.of("report", STORED.resolve("report.json"));

        assertThat(CommandRun.of("report", STORED.resolve("report.json"), "--adjust", STORED.resolve("ajustes.yaml")))
                .isEqualTo(plain);
    }

    /** A later generator may choose other cases, but must still know which files are its own to replace. */
    @Test
    void aProblemIsValidatedGradedAndGeneratedAgain() throws IOException {
        Needs.programs("python3");
        var problem = folder.resolve("suma");
        Code.of(STORED.resolve("suma")).layIn(problem);

        assertThat(CommandRun.of("validate", problem).exit()).isZero();
        assertThat(CommandRun.of("grade", problem, problem.resolve("submissions"))
                        .out())
                .containsPattern("solucion.py +AC +100/100")
                .containsPattern("sin_signo.py +WA +30/100");
        Files.writeString(problem.resolve("generators/tests.yaml"), "count: 1\n");
        assertThat(CommandRun.of("generate", problem).exit()).isZero();
        assertThat(problem.resolve("data/secret/01-corta")).doesNotExist();
    }
}
