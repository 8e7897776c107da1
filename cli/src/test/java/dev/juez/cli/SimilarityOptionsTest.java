package dev.juez.cli;

import static dev.juez.cli.CommandRun.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Report;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimilarityOptionsTest {
    private static final String LONG_WAY = """
            number = int(input())
            digits = [int(each) for each in str(number)][::-1]
            total, weight = 0, 1
            for digit in digits:
                total += (digit + digit) * weight
                weight *= 10
            print(total if total > 0 else 0)
            """;

    @TempDir
    Path folder;

    private Path cases;
    private Path sent;

    @BeforeEach
    void writeAClass() throws IOException {
        Needs.programs("python3");
        cases = folder.resolve("doble");
        sent = folder.resolve("class");
        write(cases.resolve("1.in"), "21\n");
        write(cases.resolve("1.out"), "42\n");
        write(sent.resolve("ana.py"), LONG_WAY);
        write(
                sent.resolve("beto.py"),
                "# mío\n" + LONG_WAY.replace("total", "suma").replace("weight", "p"));
        write(sent.resolve("caro.py"), "print(2 * int(input()))\n");
    }

    @Test
    void gradingListsThePairsAndSavesThem() {
        var json = folder.resolve("report.json");

        var run = CommandRun.of("grade", cases, sent, "--similarity", "--json", json);

        assertThat(run.exit()).isZero();
        assertThat(run.out())
                .contains("3 programs compared, 1 pair", "1 program is too short", "changes no grade")
                .containsPattern("100% +\\d+ +ana +beto\n");
        assertThat(Report.read(json).course().similarity().pairs()).hasSize(1);
    }

    @Test
    void aSavedReportIsEnoughAndNothingElseInItChanges() throws IOException {
        var plain = folder.resolve("plain.json");
        assertThat(CommandRun.of("grade", cases, sent, "--json", plain).out()).doesNotContain("Similarity");
        Files.move(sent, folder.resolve("gone"));

        var run = CommandRun.of("report", plain, "--similarity", "--json", "-");

        var before = Report.read(plain);
        var after = Report.read(write(folder.resolve("after.json"), run.out()));
        var found = after.course().similarity();
        assertThat(before.course().similarity()).isNull();
        assertThat(found.pairs()).hasSize(1);
        assertThat(after).isEqualTo(before.with(before.course().with(found), before.submissions()));
    }

    @Test
    void starterCodeIsDiscountedAndImpliesTheSearch() throws IOException {
        write(folder.resolve("base/src/plantilla.py"), LONG_WAY);
        var other = write(folder.resolve("other.py"), "import sys\n");

        var run = CommandRun.of(
                "grade", cases, sent, "--starter", folder.resolve("base"), "--starter", other, "--lang", "es");

        assertThat(run.out()).contains("0 parejas", "3 programas son demasiado cortos");
    }

    @Test
    void aStarterThatIsMissingOrNoTextIsRefusedBeforeGrading() throws IOException {
        var missing = CommandRun.of("grade", cases, sent, "--starter", folder.resolve("nada.py"));
        var binary = CommandRun.of("grade", cases, sent, "--starter", write(folder.resolve("base.zip"), "PK\3\4\0\0"));

        assertThat(missing.exit()).isEqualTo(2);
        assertThat(missing.err()).contains("nada.py");
        assertThat(binary.exit()).isEqualTo(2);
        assertThat(binary.err()).contains("base.zip", "no source code");
        assertThat(missing.out() + binary.out()).isEmpty();
    }
}
