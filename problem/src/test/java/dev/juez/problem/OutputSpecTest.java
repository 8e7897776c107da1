package dev.juez.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.Comparison;
import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.Ruling;
import dev.juez.files.Content;
import dev.juez.files.Progress;
import dev.juez.testing.Checkout;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** In the texts, ¶ stands for a line end. */
class OutputSpecTest {
    private static final LocalJudge JUDGE =
            LocalJudge.open(JudgeOptions.defaults().trusting());

    @TempDir
    Path folder;

    /** @param outputs each is an output, an arrow, and the start of its verdict and message */
    record Example(String inputSpec, String outputSpec, String input, String answer, List<String> outputs) {
        @Override
        public String toString() {
            return outputSpec;
        }
    }

    @AfterAll
    static void close() {
        JUDGE.close();
    }

    static Stream<Example> examples() throws IOException {
        var guide = Files.readString(Checkout.path("docs/setter/several-answers.md"));
        var path = guide.split("```(output-spec)?\n", -1)[1];
        var graph = "N: 2..1000, M: 1..5000¶repeat M:¶  u, v: 1..N, w: 1..10^6";
        return Stream.of(
                new Example(
                        graph,
                        path,
                        "4 5¶1 2 1¶4 2 1¶1 3 1¶3 4 1¶1 4 3",
                        "3¶1 2 4",
                        List.of(
                                "3 1  3\r¶4 ¶¶ → AC",
                                "2¶1 4 → WA the output is valid, but not the best: `minimize path_weight(p, u, v, w)` gives 3, and the best is 2",
                                "4¶1 2 3 4 → WA line 2: the output does not meet `p[1] == 1",
                                "3¶1 0 4 → WA line 2: expected `p: K of 1..N`, found 0",
                                "3¶1 2x 4 → WA line 2: expected",
                                "3¶1 2 → WA the output ends too soon",
                                "3¶1 2 4¶7 → WA line 3: found 7 after",
                                "-1 → WA line 1: it says that there is no solution")),
                new Example(
                        "T: 1..9¶repeat T:¶  N: 1..9, W: 0..9¶  a: N of 1..9",
                        "repeat T:¶  either:¶    \"none\"¶  or:¶    pick: 1..9 of 1..N¶    require distinct(pick) and sum(a[pick]) <= W¶    maximize sum(a[pick])",
                        "2¶3 5¶2 3 4¶1 2¶2",
                        "3¶NONE",
                        List.of(
                                "3¶none → AC",
                                "1¶none → WA the output is valid",
                                "3 3¶none → WA line 1",
                                "2 1¶none → JE the output is better",
                                "3¶1 → JE line 2 has a valid solution",
                                "2 1¶x → WA")),
                new Example(
                        "N: 2..9",
                        "either:¶  \"-1\"¶or:¶  a: N of -9..9¶  require sum(a) == 0",
                        "3",
                        "-1 0 1",
                        List.of("-1 -1 2 → AC", "-1¶1¶0 → AC", "-1 → WA line 1: it says", "-1 1 1 → WA")),
                new Example(
                        "T: 1..9¶repeat T:¶  N: 2..9",
                        "repeat T:¶  either:¶    \"0\"¶  or:¶    a: N of 0..9¶    require sum(a) == 5",
                        "3¶2¶2¶2",
                        "0 5¶0¶1 4",
                        List.of("5 0¶0¶0 5 → AC", "2 3 0 4 1 → AC", "0¶0¶0 5 → WA line 1: it says")),
                new Example(
                        "N: 2..9¶s: string(N) of [a-c]¶repeat N - 1:¶  u, v: 1..N",
                        "p: N of 1..N¶t: string(N) of [a-c]¶x: 0..9 decimals 2¶repeat N - 1:¶  c, d: 1..N¶"
                                + "require permutation(p) and position(p, u) < position(p, v) and rearranges(t, s) and t != s¶"
                                + "require abs(x - answer(x)) <= 0.1 and tree(N, c, d) and edge(c, d, u, v, directed)",
                        "3¶abb¶1 2¶1 3",
                        "1 2 3¶bab¶1.50¶1 2¶1 3",
                        List.of(
                                "1 3 2¶bba¶1.6004¶1 3¶1 2 → AC",
                                "2 1 3 bba 1.5 1 3 1 2 → WA",
                                "1 2 3 aab 1.5 1 3 1 2 → WA",
                                "1 2 3 bba 1.7 1 3 1 2 → WA",
                                "1 2 3 bba 1.5 1 2 1 2 → WA",
                                "1 2 3 bba 1.5 3 1 1 2 → WA")));
    }

    private ProblemFixture problem(Example example) throws IOException {
        return new ProblemFixture(folder.resolve("p"))
                .with("generators/input.spec", lines(example.inputSpec()))
                .with("generators/output.spec", lines(example.outputSpec()))
                .with("data/secret/1.in", lines(example.input()))
                .with("data/secret/1.ans", lines(example.answer()));
    }

    private static String lines(String text) {
        return text.replace('¶', '\n') + "\n";
    }

    private Ruling rule(Comparison rule, Example example, String output) throws IOException {
        var file = Files.writeString(folder.resolve("output"), lines(output));
        return JUDGE.rule(rule, Content.of(lines(example.input())), folder.resolve("p/data/secret/1.ans"), file);
    }

    @ParameterizedTest
    @MethodSource("examples")
    void eachOutputGetsItsVerdictAndItsLine(Example example) throws IOException {
        var rule = problem(example).testSet().cases().get(0).comparison();
        for (var row : example.outputs()) {
            var parts = row.split(" → ", -1);
            var ruling = rule(rule, example, parts[0]);
            assertThat(ruling.verdict() + " "
                            + (ruling.reason() == null ? "" : ruling.reason().message()))
                    .as(parts[0])
                    .startsWith(parts[1]);
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    @Tag("slow")
    void theExportedCheckerAgreesOnThoseOutputsAndOnRandomChangesOfThem(Example example) throws IOException {
        Needs.programs("g++");
        var problem = problem(example);
        var zip = folder.resolve("p.zip");
        problem.load().export(ExportFormat.ICPC, zip, Progress.NONE);
        var own = problem.testSet().cases().get(0).comparison();
        var random = new Random(1);
        try (var exported = Problem.load(zip)) {
            var translated = exported.testSet(Progress.NONE).cases().get(0).comparison();
            for (int i = 0; i < 50; i++) {
                var output = new StringBuilder(
                        example.outputs().get(i % example.outputs().size()).split(" → ", -1)[0]);
                if (i >= example.outputs().size()) {
                    int at = random.nextInt(output.length());
                    output.replace(at, at + random.nextInt(2), String.valueOf("01234 ¶-.b".charAt(random.nextInt(10))));
                }
                assertThat(rule(translated, example, output.toString()).verdict())
                        .as(output.toString())
                        .isEqualTo(rule(own, example, output.toString()).verdict());
            }
        }
    }

    @Test
    void generateRefusesAReferenceWhoseAnswerIsNotValid() throws IOException {
        Needs.programs("python3");
        var problem = new ProblemFixture(folder)
                .with("generators/input.spec", "N: 2..9\n")
                .with("generators/output.spec", "a, b: 1..N\nrequire a + b == N\n")
                .with("generators/tests.yaml", "count: 2\n")
                .with("submissions/accepted/a.py", "print(1, input())");

        assertThatThrownBy(problem::generate)
                .hasMessageContaining(
                        "output.spec: line 1 of the reference's answer does not meet output.spec: `a + b == N`");
    }
}
