package dev.juez.cli;

import static dev.juez.cli.CommandRun.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.text.TextFiles;
import dev.juez.testing.Checkout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ValidateCommandTest {
    private static final String COMMANDS_PAGE = "docs/reference/commands.md";

    @TempDir
    Path problem;

    @Test
    void theCoverageIsAsTheManualShowsItAndIsNoFailure() throws IOException {
        write(problem.resolve("generators/input.spec"), "N: 1..100\na: -10^18..10^18\n");
        write(problem.resolve("generators/tests.yaml"), "subtasks: [{name: small, points: 30, where: N <= 10}]\n");
        var cases = Map.of(
                "1",
                "1\n-1000000000000000000",
                "2",
                "10\n1000000007",
                "again",
                "10\n1000000007",
                "3",
                "2\n0",
                "4",
                "3\n0");
        for (var each : cases.entrySet()) {
            var path = "data/secret/01-small/" + each.getKey();
            write(problem.resolve(path + ".in"), each.getValue() + "\n");
            write(problem.resolve(path + ".out"), each.getKey().equals("4") ? "YES\n" : "NO\n");
        }

        var run = CommandRun.of("validate", problem);

        assertThat(run.exit()).isZero();
        var coverage = run.out().substring(run.out().indexOf("Subtask"));
        assertThat(coverage).hasLineCount(7);
        assertThat(TextFiles.read(Checkout.path(COMMANDS_PAGE))).contains(coverage.replaceAll("(?m)^(?=.)", "    "));
    }

    @Test
    void aCasesReasonIsGivenInTheUsersLanguage() throws IOException {
        write(problem.resolve("generators/input.spec"), "m: 1..9, f: 0..m-1, k: 0..5, n: 0..5\n");
        write(
                problem.resolve("generators/tests.yaml"),
                "reference: builtin:getlucky\ncount: 0\ncases: [{name: top, where: m == 9}]\n");
        write(problem.resolve("data/sample/1.in"), "2 0 0 0\n");
        assertThat(CommandRun.of("generate", problem).out()).contains("Secret cases: 1", "m = 1; the nearest is 9");

        assertThat(CommandRun.of("validate", problem, "--why", "--lang", "es").out())
                .contains("  un ejemplo\n", "001-top.in  pedido, con `m == 9`\n");
        assertThat(CommandRun.of("validate", problem, problem.resolve("data/sample/../secret/001-top.in"))
                        .out())
                .contains("why: asked for, with `m == 9`");
    }
}
