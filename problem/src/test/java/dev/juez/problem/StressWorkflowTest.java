package dev.juez.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.Submission;
import dev.juez.checker.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StressWorkflowTest {
    @TempDir
    Path root;

    private ProblemFixture folder;

    @BeforeEach
    void makeProblem() throws IOException {
        folder = SumProblem.problem(root.resolve("sum"));
    }

    private Stress stress(String fault, int seconds, int leastTries, Optional<String> subtask, boolean keep)
            throws IOException {
        folder.with("submissions/mine.c", SumProblem.program(fault));
        var request = new Stress.Request(
                Submission.of(folder.root.resolve("submissions/mine.c")),
                Overrides.NONE,
                Duration.ofSeconds(seconds),
                leastTries,
                0,
                subtask,
                keep);
        return folder.load().withSanitizers(false).stress(request, folder);
    }

    private Stress.Counterexample find(String fault) throws IOException {
        return stress(fault, 60, 150, Optional.empty(), false).found().orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "if (x < 0) sum -= x; | WA | 2",
                "sum = (int) sum; | WA | 7",
                "if (i == 2 && x > 1000) abort(); | RTE | 4",
                "if (i == 1500) sum++; | WA | 1502",
                "if (x == -2) for (volatile int spin = 0; ; spin = 1); | TLE | 2"
            })
    void aFaultIsShownOnFewTokens(String fault, Verdict verdict, int tokens) throws IOException {
        folder.with("problem.yaml", "limits: {time_limit: 0.2}\n");

        var found = find(fault);

        assertThat(found.result().verdict()).isEqualTo(verdict);
        var numbers = SumProblem.text(found.input()).strip().split("\\s+");
        assertThat(numbers).hasSizeLessThanOrEqualTo(tokens);
        assertThat(SumProblem.text(found.expected()))
                .isEqualTo(Stream.of(numbers).skip(1).mapToLong(Long::parseLong).sum() + "\n");
        assertThat(found.otherwise()).isEmpty();
    }

    @Test
    void aRightProgramPassesAndTheEffortIsTold() throws IOException {
        var stress = stress("", 0, 50, Optional.empty(), true);

        assertThat(stress.found()).isEmpty();
        assertThat(stress.kept()).isEmpty();
        assertThat(stress.effort().tiny()).isPositive();
        assertThat(stress.effort().inputs())
                .isBetween(50, 50 + Runtime.getRuntime().availableProcessors());
        assertThat(stress.effort().exhaustive()).isFalse();
    }

    @Test
    void aSearchGoesPastItsTimeOnlyForTheTriesThatItIsOwed() throws IOException {
        var fault = "if (x < 0) sum -= x;";

        assertThat(stress(fault, 0, 0, Optional.empty(), false).effort().inputs())
                .isZero();
        var found = stress(fault, 0, 150, Optional.empty(), false).found().orElseThrow();
        assertThat(SumProblem.text(found.input())).isEqualTo("1\n-1\n");
    }

    @Test
    void whereInputsAreFewAllAreTriedAndTheSearchEnds() throws IOException {
        folder.with("generators/input.spec", "N: 1..2\na: N of 0..4\n");

        var effort = stress("", 3600, 0, Optional.empty(), false).effort();

        assertThat(effort.exhaustive()).isTrue();
        assertThat(effort.tiny()).isEqualTo(5 + 25);
    }

    @Test
    void aProgramThatIsNotRepeatableIsReportedAsSuch() throws IOException {
        assertThat(find("sum += getpid();").otherwise()).isPresent();
    }

    @Test
    void onlyInputsOfTheSubtaskAndOfTheValidatorsAreTried() throws IOException {
        folder.with(
                        "generators/tests.yaml",
                        "subtasks: [{name: plus, points: 1, where: a >= 0}, {name: all, points: 1}]")
                .with(
                        "input_validators/long.c",
                        "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); return n > 2 ? 42 : 43; }");

        var found = stress("if (x < 0 || x > 2) sum++;", 60, 150, Optional.of("plus"), false)
                .found()
                .orElseThrow();

        assertThat(SumProblem.text(found.input())).matches("3\n(0 0 3|0 3 0|3 0 0)\n");
        assertThatThrownBy(() -> stress("", 1, 0, Optional.of("pluss"), false)).hasMessageContaining("`plus`");
    }

    @Test
    void aKeptInputJoinsTheSet() throws IOException {
        var stress = stress("if (x < 0) sum -= x;", 60, 150, Optional.empty(), true);

        assertThat(folder.root.resolve(stress.kept().orElseThrow())).hasContent("1\n-1\n");
        assertThat(folder.testSet().cases()).hasSize(3);
    }
}
