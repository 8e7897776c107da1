package dev.juez.cli;

import static dev.juez.cli.CommandRun.shellProgram;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifyCommandTest {
    @TempDir
    Path root;

    /** Writes a problem whose wrong program is caught only if the case {@code last} is negative. */
    private Path problem(String id, int last) throws IOException {
        Needs.programs("sh");
        var folder = root.resolve(id);
        CommandRun.write(folder.resolve("statement/problem.es.md"), "Imprime el valor absoluto.\n");
        CommandRun.write(folder.resolve("generators/input.spec"), "N: -9..9\n");
        CommandRun.write(folder.resolve("submissions/accepted/a.sh"), shellProgram("n", "${n#-}"));
        CommandRun.write(folder.resolve("submissions/wrong_answer/same.sh"), shellProgram("n", "$n"));
        for (int n : List.of(9, last)) {
            CommandRun.write(folder.resolve("data/secret/n" + n + ".in"), n + "\n");
            CommandRun.write(folder.resolve("data/secret/n" + n + ".ans"), Math.abs(n) + "\n");
        }
        return folder;
    }

    @Test
    void warningsAloneExitWithZero() throws IOException {
        var run = CommandRun.of("verify", problem("abs", -3), "--jobs", 1, "--no-cache", "--no-sandbox");

        assertThat(run.exit()).isZero();
        assertThat(run.out())
                .containsPattern("wrong_answer/same.sh +WA +50 +\\d+ ms +yes")
                .contains("Time limit: 1 s; suggested:", "Warnings", "N = -9", "without a sandbox", "abs passes")
                .doesNotContain("Errors");
    }

    @Test
    void anErrorExitsWithOneAndIsSetApartFromTheWarnings() throws IOException {
        var run = CommandRun.of("verify", problem("abs", 3), "--lang", "es");

        assertThat(run.exit()).isOne();
        assertThat(run.out())
                .containsSubsequence(
                        "NO",
                        "Errores",
                        "same.sh pasa todos los casos",
                        "Avisos",
                        "N = -9",
                        "no pasa la revisión: 1 error");
    }

    @Test
    void theJsonHasEveryProblemEvenOneThatCannotBeRead() throws IOException {
        CommandRun.write(problem("a", -9).resolve("submissions/submissions.yaml"), "accepted: {scor: 1}\n");
        problem("b", 3);
        problem("c", -3);

        var run = CommandRun.of("verify", root, "--json", "-");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).startsWith("{");
        var json = new JsonMapper().readTree(run.out());
        assertThat(json.findValuesAsText("passed")).containsExactly("false", "false", "false", "true");
        assertThat(json.at("/problems/0/findings/0/code").asText()).isEqualTo("unreadable");
        assertThat(json.at("/problems/1/findings/0/code").asText()).isEqualTo("not-caught");
        assertThat(json.at("/problems/2/programs/1/groups/0/score").asInt()).isEqualTo(50);
        assertThat(json.at("/problems/2/timeLimit/presentMs").asInt()).isEqualTo(1000);
    }

    @Test
    void aMissingCompilerIsTheJudgesFailure() throws IOException {
        var problem = problem("abs", -3);
        CommandRun.write(problem.resolve("submissions/accepted/b.zz"), "x\n");
        var languages = CommandRun.write(
                root.resolve("languages.yaml"),
                "zz:\n  extensions: [zz]\n  runtime: no-such-tool\n  run: ['{runtime}', '{main}']\n");
        var json = root.resolve("verify.json");

        var run = CommandRun.of("verify", problem, "--languages", languages, "--json", json);

        assertThat(run.exit()).as(run.err()).isEqualTo(3);
        assertThat(run.out()).contains("accepted/b.zz could not be judged");
        assertThat(json).content().contains("not-run");
    }
}
