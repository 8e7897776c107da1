package dev.juez.cli;

import static dev.juez.cli.CommandRun.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.Progress;
import dev.juez.problem.Problem;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A problem that juez has never seen, from nothing but a spec and a solution. */
class GenerateCommandTest {
    private static final String SUM = """
            #include <stdio.h>
            int main(void) {
                int n;
                TOTAL total = 0;
                long long value;
                if (scanf("%d", &n) != 1) return 1;
                while (n-- > 0 && scanf("%lld", &value) == 1) total += value;
                printf("%lld\\r\\n", (long long) total);
            }
            """;

    @TempDir
    Path problem;

    @Test
    void aSpecAndASolutionGiveASetThatCatchesAnOverflow() throws IOException {
        Needs.programs("gcc");
        write(problem.resolve("generators/input.spec"), "N: 1..100\na: N of -10^9..10^9\n");
        write(problem.resolve("generators/tests.yaml"), "count: 10\n");
        write(problem.resolve("submissions/accepted/sum.c"), SUM.replace("TOTAL", "long long"));
        write(problem.resolve("submissions/wrong_answer/narrow.c"), SUM.replace("TOTAL", "int"));

        assertThat(CommandRun.of("generate", problem).exit()).isZero();

        assertThat(CommandRun.of("validate", problem).out()).contains("all valid");
        assertThat(CommandRun.of("grade", problem, problem.resolve("submissions"))
                        .out())
                .containsPattern("sum.c +AC +100/100")
                .containsPattern("narrow.c +WA");
        var first = Problem.load(problem).testSet(Progress.NONE).cases().get(0);
        assertThat(Files.readString(first.answer())).matches("-?\\d+\n");

        Files.delete(first.answer());
        var check = CommandRun.of("generate", "--check", problem);
        assertThat(check.exit()).isEqualTo(1);
        assertThat(check.out()).contains("1 file differs", "missing  data/" + first.name() + ".ans");
        assertThat(first.answer()).doesNotExist();
    }

    @Test
    void validateNamesEachBadInputAndTheSubtasksOfEachGoodOne() throws IOException {
        write(problem.resolve("generators/input.spec"), "N: 1..100\n");
        write(problem.resolve("generators/tests.yaml"), "subtasks: [{name: small, points: 100, where: N < 9}]\n");

        var run = CommandRun.of(
                "validate", problem, write(problem.resolve("a.in"), "101\n"), write(problem.resolve("b.in"), "5\n"));

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains("a.in:1:1: ", "b.in: valid; counts in small");
    }

    @Test
    void aBrokenSpecGetsOneMessageAndChangesNothing() throws IOException {
        write(problem.resolve("generators/input.spec"), "N: 1..100\na: n of 1..9\n");

        var run = CommandRun.of("generate", problem);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("input.spec:2:4: ").hasLineCount(3);
        assertThat(problem.toFile().list()).containsExactly("generators");
    }
}
