package dev.juez.cli;

import static dev.juez.cli.CommandRun.shellProgram;
import static dev.juez.cli.CommandRun.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A bare folder of cases that asks whether a number is even, and programs that answer as beginners do. */
class LenientGradingTest {
    @TempDir
    Path folder;

    private Path problem;

    @BeforeEach
    void writeProblemAndClass() throws IOException {
        problem = folder.resolve("par");
        for (int n = 1; n <= 4; n++) {
            write(problem.resolve(n + ".in"), n + "\n");
            write(problem.resolve(n + ".ans"), n % 2 == 0 ? "SI\n" : "NO\n");
        }
        student("ana", "Número: SI", "Número: NO");
        student("beto", "Sí, el $n es par", "El $n es impar");
        student("caro", "El $n es impar", "Sí, el $n es par");
    }

    private void student(String name, String even, String odd) throws IOException {
        write(
                folder.resolve("class/" + name),
                shellProgram("n", "-n") + "if [ $((n % 2)) = 0 ]; then echo \"" + even + "\"; else echo \"" + odd
                        + "\"; fi\n");
    }

    private CommandRun grade(String compare) {
        return CommandRun.of("grade", problem, folder.resolve("class"), "--csv", folder.resolve("grades.csv"), compare);
    }

    @Test
    void theTeacherAcceptsEachWordingOnceAndHerFileIsKept() throws IOException {
        student("dani", "Sí, el $n es par", "El $n es impar");
        student("eva", "Sí, el $n es par", "El $n es impar");
        var wordings = problem.resolve("wordings.yaml");

        var first = grade("--no-cache");

        assertThat(first.exit()).isZero();
        assertThat(first.err()).contains("2 wordings wait for your decision", wordings.toString());
        assertThat(folder.resolve("grades.csv")).content().contains("ana,,100,", "beto,,,", "caro,,,");

        var decided = Files.readString(wordings).replace("  accept:\n", "  accept: sí  # checked\n");
        Files.writeString(wordings, decided);
        var second = grade("--no-cache");

        assertThat(second.err()).doesNotContain("wait");
        assertThat(folder.resolve("grades.csv")).content().contains("beto,,100,", "caro,,0,", "dani,,100,");
        assertThat(wordings).hasContent(decided);
    }

    @Test
    void anAcceptedWordingIsTheAnswerOfAProgramThatPrintsNothingElse() throws IOException {
        student("dani", "Correcto", "Correcto");
        write(problem.resolve("wordings.yaml"), "- {printed: Correcto, means: SI, accept: si\u0301}\n");

        assertThat(grade("--no-cache").out()).contains("expected NO").contains("found Correcto");
        assertThat(folder.resolve("grades.csv")).content().contains("dani,,50,");
    }

    @Test
    void noMeaningIsProposedForAWordingThatTheClassUsesBothWays() throws IOException {
        var wordings = problem.resolve("wordings.yaml");
        grade("--no-cache");
        assertThat(wordings).content().contains("'NO' (2)", "'SI' (2)", "  means:\n");

        Files.writeString(wordings, Files.readString(wordings).replace("  accept:\n", "  accept: yes\n"));

        assertThat(grade("--no-cache").err()).contains("`means` is empty");
    }

    @Test
    void aStrictGradingSaysHowManyMoreWouldPass() {
        assertThat(grade("--compare=strict").err()).contains("1 more program would pass with --compare lenient");
    }

    @Test
    void anExportSaysThatTheJudgeIsStricter() {
        var run = CommandRun.of("export", problem, "--format", "plain", "--out", folder.resolve("par.zip"));

        assertThat(run.exit()).isZero();
        assertThat(run.err()).contains("the judge will be stricter");
    }

    @Test
    void aBadRegularExpressionIsRefusedWithItsLine() throws IOException {
        write(problem.resolve("1.yaml"), "description: one\nregex: '(NO'\n");

        var run = grade("--no-cache");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("1.yaml:2", "not a valid regular expression");
    }
}
