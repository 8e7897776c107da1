package dev.juez.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.text.TextFiles;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FunctionProblemTest {
    private static final String SPEC = "N: 0..6\nv: N of 0..9\n";

    private ProblemFixture problem;

    @BeforeEach
    void newFolder(@TempDir Path folder) {
        problem = new ProblemFixture(folder);
    }

    @Test
    void aFunctionIsGeneratedVerifiedAndStressedLikeAProgram() throws IOException {
        Needs.programs("gcc");
        problem.with("generators/input.spec", SPEC)
                .with("statement/problem.en.md", "Return the even elements.\n")
                .with(
                        "generators/tests.yaml",
                        "function: evens(v) -> int[]\ncount: 6\nexamples: ['evens([1, 2]) == [2]']")
                .with(
                        "submissions/accepted/a.c",
                        "int evens(int *v, int n, int *out) { int k = 0; for (int i = 0; i < n; i++) if (v[i] % 2 == 0) out[k++] = v[i]; return k; }")
                .with("submissions/wrong_answer/b.c", "int evens(int *v, int n) { return n; }");

        problem.generate();
        var wrong = Submission.of(problem.root.resolve("submissions/wrong_answer/b.c"));
        var request = new Stress.Request(wrong, Overrides.NONE, Duration.ofSeconds(30), 0, 0, Optional.empty(), false);
        var found =
                problem.load().stress(request, input -> false, problem).found().orElseThrow();

        assertThat(problem.testSet().cases())
                .hasSize(7)
                .allMatch(each -> TextFiles.read(each.answer()).matches("\\[[02468, ]*]\n"));
        assertThat(problem.verify().passed()).isTrue();
        assertThat(found.result().message().orElseThrow()).hasToString("`evens({1}, 1)` returned `{1}`, expected `{}`");
    }

    @Test
    void aReferenceThatReturnsAnotherTypeGivesNoAnswers() throws IOException {
        Needs.programs("python3");
        problem.with("generators/input.spec", SPEC)
                .with("generators/tests.yaml", "function: total(v) -> int")
                .with("submissions/accepted/a.py", "def total(v): print(sum(v))");

        assertThatThrownBy(problem::generate).hasMessageContaining("gave `None`, but the exercise asks for int");
    }

    @Test
    void listedCallsNeedNoSpecAndNoSolution() throws IOException {
        problem.with(
                "generators/tests.yaml",
                "function: mean(v) -> float\nexamples:\n  - mean([]) -> 0\ncalls:\n  - mean([1, 2.5]) -> 1.75\n");

        var set = problem.testSet();

        assertThat(set.setup().exercise().function().orElseThrow().declaration())
                .isEqualTo("mean(v: float[]) -> float");
        assertThat(set.cases().stream().map(TestSet.Case::answer).map(TextFiles::read))
                .containsExactly("0.0\n", "1.75\n");
        assertThat(set.maxScore()).isEqualByComparingTo("100");
        assertThat(problem.warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        function: f(w) -> int | tests.yaml:1:13: `w` is not declared
        function: f(int v) -> int | tests.yaml:1:13: in the spec, `v` is int[]
        function: f(v) -> int¶calls:¶- f([1) -> 2 | tests.yaml:3:7: write a call and its result
        function: f(v) -> int¶calls:¶- f([1]) -> "a" | tests.yaml:3:3: the values of this call do not have the types
        function: f(v) -> int¶calls:¶- g([1]) -> 1 | tests.yaml:3:3: this is not a call of `f`
        calls:¶- f([1]) -> 1 | tests.yaml:1:1: `calls` needs a function
        """)
    void aBadSettingIsTheProblemsFault(String settings, String message) throws IOException {
        problem.with("generators/input.spec", SPEC).with("generators/tests.yaml", settings.replace('¶', '\n'));

        assertThatThrownBy(problem::testSet)
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
