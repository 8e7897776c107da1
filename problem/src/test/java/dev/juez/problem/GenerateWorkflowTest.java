package dev.juez.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.juez.checker.Comparison;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.problem.Generation.Change;
import dev.juez.problem.Generation.Kind;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerateWorkflowTest {
    private static final String RECIPE = "generators/tests.yaml";
    private static final String HEAD = "reference: builtin:getlucky\ncount: 8\n";
    private static final String SUBTASKS = """
            subtasks:
              - {name: Pequeños, points: 30, where: m <= 10}
              - {name: all, points: 70}
            """;

    private ProblemFixture folder;

    @BeforeEach
    void makeProblem(@TempDir Path temporary) throws IOException {
        folder = new ProblemFixture(temporary.resolve("wheel"))
                .with("generators/input.spec", "m: 1..1000, f: 0..m-1, k: 0..50, n: 0..50\n")
                .with(RECIPE, HEAD + SUBTASKS);
    }

    private TestSet.Case lastCase() {
        var cases = folder.testSet().cases();
        return cases.get(cases.size() - 1);
    }

    @Test
    void aSubtaskRequiresTheOneThatItHoldsAndASecondRunChangesNothing() throws IOException {
        folder.with(RECIPE, HEAD + SUBTASKS + "compare: {tolerance: 1e-6}\n").with("data/sample/1.in", "12 3 5 4\n");
        var untouched = folder.snapshot();
        assertThat(folder.previewGenerate().wasUpToDate()).isFalse();
        assertThat(folder.snapshot()).isEqualTo(untouched);

        folder.generate();

        assertThat(folder.root.resolve("data/sample/1.ans")).hasContent("11\n");
        assertThat(folder.testSet().groups().get(2).requires()).containsExactly("secret/01-pequenos");
        assertThat(folder.testSet().cases())
                .extracting(TestSet.Case::comparison)
                .containsOnly(Overrides.comparisonOf("tokens,tolerance=1e-6"));
        assertThat(folder.generate().wasUpToDate()).isTrue();
        assertThat(Problem.load(folder.root).validate(folder).faults()).isEmpty();
        assertThat(folder.root.resolve(".juez-staging")).doesNotExist();
    }

    @Test
    void everyCaseCountsInExactlyTheSubtasksThatItMeets() throws IOException {
        var overlapping = """
                subtasks:
                  - {name: low, points: 20, where: m <= 500}
                  - {name: high, points: 20, where: m > 500}
                  - {name: few, points: 20, where: n <= 3}
                  - {name: all, points: 60}
                """;
        folder.with(RECIPE, HEAD.replace("8", "20") + overlapping).with("data/secret/04-all/mine.in", "777 5 7 2\n");

        folder.generate();

        folder.assertEachSubtaskCountsTheCasesThatMeetIt();
        assertThat(folder.root.resolve("data/secret/03-few/copy-of-mine.ans")).hasContent("19\n");
        assertThat(folder.previewGenerate().wasUpToDate()).isTrue();
    }

    @Test
    void anEditedInputIsKeptAndAnsweredAnewWhileStaleFilesGo() throws IOException {
        folder.generate();
        var edited = lastCase();
        Files.writeString(edited.input(), "100 1 2 3\r\n");
        assertThat(folder.previewGenerate().wasUpToDate()).isFalse();
        folder.with(RECIPE, HEAD + SUBTASKS.replace("Pequeños", "small"));

        var generation = folder.generate();

        assertThat(Files.readString(edited.input())).isEqualTo("100 1 2 3\r\n");
        assertThat(edited.answer()).hasContent("7\n");
        assertThat(generation.kept()).containsExactly("data/" + edited.name() + ".in");
        assertThat(generation.changes()).contains(new Change(Kind.REMOVED, "data/secret/01-pequenos/test_group.yaml"));
        assertThat(folder.root.resolve("data/secret/01-pequenos")).doesNotExist();
        assertThat(folder.warnings).anyMatch(warning -> warning.contains("Windows line ends"));
        assertThat(folder.previewGenerate().wasUpToDate()).isTrue();
    }

    @Test
    void aCaseWhoseAnswerWasEditedOutlivesAChangeOfPlan() throws IOException {
        folder.generate();
        var edited = lastCase();
        var input = Files.readString(edited.input());
        Files.writeString(edited.answer(), " " + Files.readString(edited.answer()));
        folder.with(RECIPE, HEAD.replace("8", "4") + SUBTASKS);

        folder.generate();

        assertThat(edited.input()).hasContent(input);
        assertThat(folder.previewGenerate().wasUpToDate()).isTrue();
    }

    @Test
    void aSubtaskMayBeNamedInAnyScript() throws IOException {
        folder.with(RECIPE, HEAD + SUBTASKS.replace("Pequeños", "малые"));

        assertThat(folder.generate().account().parts().get(0).subtask()).isEqualTo("малые");
        assertThat(folder.root.resolve("data/secret/01-part-1")).isNotEmptyDirectory();
    }

    @Test
    void aLostRecordIsWrittenAgainAsItWas() throws IOException {
        folder.generate();
        var whole = folder.snapshot();
        Files.delete(folder.root.resolve("generators/generated.yaml"));

        assertThat(folder.generate().kept()).isEmpty();
        assertThat(folder.snapshot()).isEqualTo(whole);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            data/secret/02-all/mine.in         | 1001 0 0 0   | mine.in:1:1:
            data/secret/01-pequenos/mine.in    | 11 0 0 0     | does not meet `m <= 10`. Move it into data/secret/02-all
            data/secret/mine.in                | 5 0 0 0      | Move it into data/secret/01-pequenos
            data/sample/1.ans                  | 12           | expected 12, found 11
            data/secret/02-all/test_group.yaml | max_score: 1 | edited by hand
            data/secret/other/test_group.yaml  | max_score: 1 | edited by hand
            """)
    void aFaultInTheAuthorsFilesIsNamedAndNothingIsWritten(String file, String text, String fault) throws IOException {
        var before = folder.with("data/sample/1.in", "12 3 5 4\n")
                .with(file, text + "\n")
                .snapshot();

        assertThat(folder.generate().faults()).singleElement().asString().contains(fault);
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            subtask: []                                     | Did you mean `subtasks`?
            subtasks: [{name: a, points: 1, where: q < 1}]  | tests.yaml:1:40:
            subtasks: [{name: a, points: 1}, {name: A, points: 1}] | already taken
            reference: builtin:cruse                        | Did you mean `cruise`?
            reference: mine.py                              | no program at `mine.py`
            compare: {exact: true, tolerance: 0.1}          | cannot have a tolerance
            seed: 1                                         | no program here to give the answers
            """)
    void aMistakeInTheRecipeIsExplained(String recipe, String explanation) throws IOException {
        var before = folder.with(RECIPE, recipe + "\n").snapshot();

        assertThatThrownBy(folder::generate)
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(explanation);
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @Test
    void aCrashingReferenceIsNamedWithTheInputThatBrokeIt() throws IOException {
        Needs.programs("python3");
        folder.with(RECIPE, "").with("submissions/accepted/bad.py", "print(1 // 0)\n");
        var before = folder.with("data/sample/1.in", "12 3 5 4\n").snapshot();

        var failure = catchThrowableOfType(BadInputException.class, folder::generate);

        assertThat(failure).hasMessageContainingAll("bad.py", "ZeroDivisionError");
        var saved = Path.of(failure.getMessage().replaceAll(".* saved in (.*\\.in)\\. .*", "$1"));
        assertThat(saved).hasContent("12 3 5 4\n");
        assertThat(folder.snapshot()).isEqualTo(before);
        Files.delete(saved);
    }

    @Test
    void aGivenSeedLastsUntilThatOfTheRecipeChanges() throws IOException {
        Problem.load(folder.root).generate(OptionalLong.of(7), folder);
        var record = folder.root.resolve("generators/generated.yaml");
        var recipe = folder.root.resolve("generators/tests.yaml");

        assertThat(folder.previewGenerate().wasUpToDate()).isTrue();
        assertThat(folder.generate().wasUpToDate()).isTrue();

        Files.writeString(recipe, "\nanti_hash: false\n", StandardOpenOption.APPEND);
        folder.generate();
        assertThat(record).content().contains("\nseed: 7\n");

        Files.writeString(recipe, "seed: 8\n", StandardOpenOption.APPEND);
        folder.generate();
        assertThat(record).content().contains("\nseed: 8\n").doesNotContain("overridden_seed");
    }

    @Test
    void aRecordThatDoesNotNameTheOverriddenSeedKeepsItsOwnToo() throws IOException {
        Problem.load(folder.root).generate(OptionalLong.of(7), folder);
        var record = folder.root.resolve("generators/generated.yaml");
        Files.writeString(record, Files.readString(record).replace("overridden_seed: 0\n", ""));

        assertThat(folder.previewGenerate().wasUpToDate()).isTrue();
    }

    @Test
    void generateSaysWhatItInferredUnlessTheAuthorChose() throws IOException {
        Needs.programs("python3");
        folder.with("generators/input.spec", "word: string(2..8) of [a-z]\n")
                .with("generators/tests.yaml", "count: 2\n")
                .with("submissions/accepted/upper.py", "print(input().upper())\n")
                .generate();
        assertThat(folder.warnings).singleElement().asString().contains("capitals and small letters count");
        assertThat(folder.testSet().cases())
                .extracting(TestSet.Case::comparison)
                .containsOnly(Comparison.Lenient.over(
                        new Comparison.Standard(true, Comparison.Spacing.IGNORED, Optional.empty(), false)));

        folder.with("generators/tests.yaml", "count: 2\ncompare: tokens\n");
        assertThat(folder.testSet().cases())
                .extracting(TestSet.Case::comparison)
                .containsOnly(Comparison.Standard.PLAIN);
    }
}
