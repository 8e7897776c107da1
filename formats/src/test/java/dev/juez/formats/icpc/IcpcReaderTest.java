package dev.juez.formats.icpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.formats.PackageFixture;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.reading.PackageExtras;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is read from other people's packages, and what is refused, without running anything. */
class IcpcReaderTest {
    private PackageFixture folder;

    @BeforeEach
    void makeFolder(@TempDir Path temporary) {
        folder = new PackageFixture(temporary.resolve("p"));
    }

    private static String groupsOf(TestSet set) {
        return set.groups().stream()
                .map(group -> group.name() + " " + group.maxScore().intValue())
                .collect(Collectors.joining(", "));
    }

    @Test
    void theDraftsScoringMapIsReadAndTheRestOfThePointsShared() throws IOException {
        folder.with("problem.yaml", "{problem_format_version: 2023-07-draft, type: scoring}")
                .with("data/secret/a/testdata.yaml", "scoring: {score: 30, aggregation: min}")
                .with("data/secret/b/testdata.yaml", "scoring: {require_pass: secret/a}")
                .withCase("data/secret/a/1")
                .withCase("data/secret/b/1")
                .withCase("data/secret/c/1");

        var set = folder.testSet();

        assertThat(groupsOf(set)).isEqualTo("secret/a 30, secret/b 35, secret/c 35");
        assertThat(set.groups().get(1).requires()).containsExactly("secret/a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            timelimit = '2.5' | 7 | limits: {time_limit: 3} | 3000
            timelimit = '2.5' | 7 | name: X                 | 2500
            name = X          | 7 | name: X                 | 7000
            name = X          |   | name: X                 | 10000
            """)
    void domjudgesTimeLimitsComeInItsOrder(String ini, @Nullable String file, String yaml, long millis)
            throws IOException {
        folder.with("domjudge-problem.ini", ini).with("problem.yaml", yaml).withCase("data/secret/1");
        if (file != null) {
            folder.with(".timelimit", file + "\n");
        }

        assertThat(folder.testSet().limits().time()).isEqualTo(Duration.ofMillis(millis));
    }

    @Test
    void anOldDomjudgePackageHasItsCasesAtTheRoot() throws IOException {
        var set = folder.with("domjudge-problem.ini", "name = \"Año; 1\"\r\ntimelimit=2\r\n")
                .withCase("a")
                .testSet();

        assertThat(groupsOf(set)).isEqualTo("secret 100");
        assertThat(set.title()).containsValue("Año; 1");
    }

    @Test
    void harmlessOdditiesAreOnlyWarnedOf() throws IOException {
        folder.with("problem.yaml", "{problem_format_version: 2025-09, colour: red, limits: {time_limit: 2}}")
                .with("output_validator/.gitkeep", "")
                .with("data/secret/group/deep/test_group.yaml", "full_feedback: true")
                .withCase("data/secret/group/deep/1")
                .withCase("data/secret/1 (copy)");

        assertThat(folder.testSet().cases()).extracting(TestSet.Case::name).containsExactly("secret/group/deep/1");
        assertThat(folder.warnings)
                .satisfiesExactly(
                        first -> assertThat(first).contains("1 (copy).in is not a case"),
                        second -> assertThat(second).contains("`colour` means nothing"));
    }

    @Test
    void theExtrasAreStatementsTheirFilesAndLabelledSolutions() throws IOException {
        folder.with("problem_statement/problem.tex", "%% plainproblemname: Sum\n\\problemname{$\\Sigma$}")
                .with("problem_statement/problem.es.tex", "\\problemname{Suma}")
                .with("problem_statement/img/a.png", "")
                .with("submissions/wrong_answer/a.py", "")
                .with("submissions/submissions.yaml", "");
        var places = new ProblemFolder(folder.root);

        var extras = new IcpcReader().extras(places);

        assertThat(new IcpcReader().title(places)).isEqualTo(Map.of("en", "Sum", "es", "Suma"));
        assertThat(extras.statements())
                .extracting(PackageExtras.Statement::language)
                .containsExactly("es", "en");
        assertThat(extras.attachments()).containsOnlyKeys("img/a.png");
        assertThat(extras.solutions()).extracting(PackageExtras.Solution::label).containsExactly("wrong_answer");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            problem.yaml           | type: interactive submit-answer           | cannot be both
            problem.yaml           | type: interactive                         | calls for an output validator
            problem.yaml           | problem_format_version: 2031-01           | `problem_format_version: 2031-01`
            problem.yaml           | grading: {objective: min}                 | `objective: min`
            problem.yaml           | {type: scoring, validation: custom score} | unbounded scores
            data/testdata.yaml     | grading: custom                           | `grading: custom`
            data/testdata.yaml     | reject_score: -1                          | `reject_score: -1`
            data/testdata.yaml     | range: high                               | the least and the most
            data/testdata.yaml     | grader_flags: max always_accept           | cannot give exactly
            data/test_group.yaml   | static_validation_score: 5                | `static_validation_score`
            domjudge-problem.ini   | special_compare = float                   | `special_compare`
            .timelimit             | 1 s                                       | is in seconds
            """)
    void whatCannotBeFollowedIsRefusedByName(String file, String text, String explanation) throws IOException {
        folder.with("problem.yaml", "{type: scoring, author: A}")
                .withCase("data/secret/1")
                .withCase("data/secret/2")
                .with(file, text);
        if (text.contains("custom score")) {
            folder.with("output_validators/check.py", "exit(42)");
        }

        assertThatThrownBy(folder::testSet)
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(explanation);
    }

    @Test
    void severalValidatorsAreRefused() throws IOException {
        folder.with("problem.yaml", "validation: custom")
                .with("output_validators/a.py", "")
                .with("output_validators/b/b.cpp", "");

        assertThatThrownBy(folder::testSet).hasMessageContaining("several output validators (a.py, b)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            icpc-2025-09/passfail    | sample 0, secret 100
            icpc-2025-09/scoring     | sample 0, secret/subtask1 30, secret/subtask2 70
            icpc-2025-09/fltcmp      | sample 0
            icpc-legacy/absurdistan2 | sample 0, secret 100
            icpc-legacy/minigolf2    | sample 0, secret/g1 40, secret/g2 60
            icpc-legacy/different    |
            """)
    void realPackagesLoadUnlessTheirValidatorIsMissing(String name, @Nullable String groups) {
        var real = new PackageFixture(Needs.realPackage(name));

        if (groups == null) {
            assertThatThrownBy(real::testSet).hasMessageContaining("calls for an output validator");
        } else {
            assertThat(groupsOf(real.testSet())).isEqualTo(groups);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            legacy  | accept_score: 40 | b/testdata.yaml     | accept_score: 60 | has no cases
            legacy  | accept_score: 40 | a/c/testdata.yaml   | accept_score: 60 | has no cases
            legacy  | accept_score: 40 | b/1.ans             | 1                | has no cases
            2025-09 | max_score: 40    | b ñ/test_group.yaml | max_score: 60    | ignores this subtask
            2025-09 | max_score: 40    | b/testdata.yaml     | accept_score: 60 | legacy format
            """)
    void aStatedSubtaskIsNeverDropped(String version, String first, String file, String text, String words)
            throws IOException {
        folder.with("problem.yaml", "{problem_format_version: " + version + ", type: scoring}")
                .with("data/secret/a/testdata.yaml", first)
                .withCase("data/secret/a/1")
                .with("data/secret/" + file, text);

        assertThatThrownBy(folder::testSet).hasMessageContaining(words);
    }

    @ParameterizedTest
    @CsvSource({"scoring, add up to only 40", "pass-fail, points are not used"})
    void unreachablePointsAreReported(String type, String words) throws IOException {
        folder.with("problem.yaml", "type: " + type)
                .with("data/testdata.yaml", "range: 0 100")
                .with("data/secret/a/testdata.yaml", "accept_score: 40")
                .withCase("data/secret/a/1")
                .testSet();

        assertThat(folder.warnings).anyMatch(text -> text.contains(words));
    }
}
