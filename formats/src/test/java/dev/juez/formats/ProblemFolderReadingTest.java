package dev.juez.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.juez.checker.Comparison;
import dev.juez.checker.Limits;
import dev.juez.checker.TestSet;
import dev.juez.checker.TestSet.Aggregation;
import dev.juez.checker.TestSet.Group;
import dev.juez.files.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemFolderReadingTest {
    private PackageFixture folder;

    @BeforeEach
    void makeFolder(@TempDir Path temporary) {
        folder = new PackageFixture(temporary.resolve("suma"));
    }

    @Test
    void aBareFolderIsReadInNaturalOrderWithEitherKindOfAnswer() throws IOException {
        folder.withCase("10")
                .with("2.in", "")
                .with("2.out", "")
                .with("._2.in", "")
                .with("3.ans", "");

        var set = folder.testSet();

        assertThat(set.cases()).extracting(TestSet.Case::name).containsExactly("2", "10");
        assertThat(set.limits()).isEqualTo(Limits.DEFAULT);
        assertThat(set.groups()).extracting(Group::aggregation).containsExactly(Aggregation.SUM);
        assertThat(folder.warnings).singleElement().asString().contains("3.ans has no `.in`");
    }

    @Test
    void aMissingAnswerIsNamed() throws IOException {
        folder.withCase("1").with("2.in", "");

        assertThatThrownBy(folder::testSet).hasMessageContainingAll("2.in: ", "`2.ans` or `2.out`");
    }

    @Test
    void groupsCarryTheirPointsRequirementsAndComparison() throws IOException {
        folder.with("problem.yaml", "type: scoring\nlimits: {time_limit: 0.5, memory: 64}\n")
                .withCase("data/sample/1")
                .with("data/secret/test_group.yaml", "output_validator_args: [float_tolerance, '1e-3']\n")
                .withCase("data/secret/a/1")
                .with("data/secret/a/test_group.yaml", "max_score: 0\n")
                .withCase("data/secret/b/1")
                .with("data/secret/b/test_group.yaml", "max_score: 40\nrequire_pass: secret/a\n")
                .withCase("data/secret/c/deep/1")
                .with("data/secret/c/deep/1.yaml", "output_validator_args: [case_sensitive]\n")
                .with(
                        "data/secret/c/test_group.yaml",
                        "max_score: 60\nscore_aggregation: sum\nrequire_pass: [secret/b]\n");

        var set = folder.testSet();

        assertThat(set.limits())
                .isEqualTo(Limits.DEFAULT.withTime(Duration.ofMillis(500)).withMemoryBytes(64 << 20));
        assertThat(set.groups())
                .extracting(Group::name, group -> group.maxScore().intValue(), Group::aggregation, Group::requires)
                .containsExactly(
                        tuple("sample", 0, Aggregation.ALL_OR_NOTHING, List.of()),
                        tuple("secret/a", 0, Aggregation.ALL_OR_NOTHING, List.of()),
                        tuple("secret/b", 40, Aggregation.ALL_OR_NOTHING, List.of("secret/a")),
                        tuple("secret/c", 60, Aggregation.SUM, List.of("secret/a", "secret/b")));
        var tolerant = new Comparison.Standard(
                false, Comparison.Spacing.IGNORED, Optional.of(new Comparison.Tolerance(1e-3, 1e-3)), false);
        assertThat(set.cases())
                .extracting(TestSet.Case::comparison)
                .containsExactly(
                        Comparison.Standard.PLAIN,
                        tolerant,
                        tolerant,
                        new Comparison.Standard(true, Comparison.Spacing.IGNORED, Optional.empty(), false));
    }

    @Test
    void aPassFailPackageNeedsEveryCaseAndGetsTheFormatsDefaults() throws IOException {
        folder.with("problem.yaml", "problem_format_version: 2025-09\n")
                .withCase("data/sample/1")
                .withCase("data/secret/1");

        var set = folder.testSet();

        assertThat(set.groups().get(1).aggregation()).isEqualTo(Aggregation.ALL_OR_NOTHING);
        assertThat(set.groups().get(1).requires()).containsExactly("sample");
        assertThat(set.limits().memoryBytes()).isEqualTo(2048L << 20);
        assertThat(folder.warnings).singleElement().asString().contains("gives no time limit");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            problem.yaml                   | limits: {time_limt: 1}        | Did you mean `time_limit`?
            problem.yaml                   | limits: {time_limit: 1000}    | is in seconds
            problem.yaml                   | type: [scoring, multi-pass]   | calls for an output validator
            problem.yaml                   | validation: custom            | calls for an output validator
            static_validator/check.py      | pass                          | `static_validator`
            data/secret/test_group.yaml    | max_score: unbounded          | `max_score: unbounded`
            data/secret/test_group.yaml    | require_pass: secret/later    | not an earlier group
            data/secret/test_group.yaml    | output_validator_args: [fast] | `fast` is not a known value
            data/secret/a/test_group.yaml  | max_score: 100                | is in no subtask's folder
            .juez-staging/generators/generated.yaml | format: 1            | was interrupted
            """)
    void whatWouldChangeAGradeIsRefusedByName(String file, String text, String explanation) throws IOException {
        folder.withCase("data/secret/1").with(file, text);

        assertThatThrownBy(folder::testSet)
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(explanation);
    }

    @ParameterizedTest
    @ValueSource(strings = {"init.yml", "problem.xml", "task.yaml", "testplan"})
    void anotherJudgesPackageIsNotTakenForBareCases(String marker) throws IOException {
        folder.withCase("1").with(marker, "");

        assertThatThrownBy(folder::testSet).isInstanceOf(BadInputException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"problem.yaml", "notes.txt"})
    void rulesChangeNothingElseOfAProblemWithItsOwnCases(String file) throws IOException {
        folder.with(file, "name: Sum").withCase("data/secret/1").withCase("data/secret/2");
        var before = folder.testSet();
        var warnings = List.copyOf(folder.warnings);
        folder.warnings.clear();
        folder.with("generators/tests.yaml", "rules: {forbid: [sort]}");

        assertThat(folder.testSet().groups()).isEqualTo(before.groups());
        assertThat(folder.warnings).isEqualTo(warnings);
    }

    @Test
    void aSetThatWasNeverGeneratedIsGradedWithAWarningAndWithoutItsSpec() throws IOException {
        folder.with("generators/input.spec", "not a spec").withCase("data/sample/1");

        assertThat(folder.testSet().cases()).hasSize(1);
        assertThat(folder.warnings).singleElement().asString().contains("never generated");
    }
}
