package dev.juez.problem;

import static dev.juez.problem.DoublingProblem.FULL;
import static dev.juez.problem.DoublingProblem.SMALL;
import static dev.juez.problem.DoublingProblem.assertOnly;
import static dev.juez.problem.DoublingProblem.findingsOf;
import static dev.juez.problem.DoublingProblem.put;
import static dev.juez.problem.Verification.Severity.ERROR;
import static dev.juez.problem.Verification.Severity.HINT;
import static dev.juez.problem.Verification.Severity.UNCHECKED;
import static dev.juez.problem.Verification.Severity.WARNING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code verify} finds in the cases and their answers. */
class VerifyTestSetTest {
    @TempDir
    Path root;

    @Test
    void aSoundProblemPassesAndIsLeftAsItWas() throws IOException {
        var folder =
                DoublingProblem.writeIn(root).with("submissions/wrong_answer/w.py", DoublingProblem.after("n %= 100"));
        var before = folder.snapshot();

        var verification = folder.verify();

        assertThat(verification.findings()).isEmpty();
        assertThat(verification.timeLimit().orElseThrow().suggested()).contains(Duration.ofSeconds(1));
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @Test
    void anInvalidInputIsAnError() throws IOException {
        var folder = DoublingProblem.writeIn(root);
        put(folder, FULL + "big", 101, 202);

        assertOnly(folder.verify(), ERROR, "invalid-case", "big.in:1");
    }

    @Test
    void aMissingAnswerIsAnErrorAndWhatItPreventsIsSaid() throws IOException {
        var verification =
                DoublingProblem.writeIn(root).with(FULL + "new.in", "60\n").verify();

        assertOnly(verification, ERROR, "new.in", "new.ans");
        assertOnly(verification, UNCHECKED, "unanswered");
    }

    @Test
    void anAnswerThatTheReferenceContradictsIsAnError() throws IOException {
        var errors = findingsOf(
                DoublingProblem.writeIn(root).with(FULL + "50.ans", "7\n").verify(), ERROR);

        assertThat(errors).hasSize(2);
        assertThat(errors.get(0)).contains("wrong-answer-file", "50.ans", "a.py");
        assertThat(errors.get(1)).contains("accepted-fails", "secret/02-full/50");
    }

    @Test
    void anEmptyStatementIsAnError() throws IOException {
        assertOnly(
                DoublingProblem.writeIn(root)
                        .with("statement/problem.es.md", "")
                        .verify(),
                ERROR,
                "no-statement");
    }

    @Test
    void aLimitThatIsNotReachedIsAWarning() throws IOException {
        var verification = DoublingProblem.writeIn(root)
                .with("generators/input.spec", "N: 1..10^6\n")
                .verify();

        assertThat(verification.passed()).isTrue();
        assertOnly(verification, WARNING, "subtask full", "N = 10^6", "100");
    }

    @Test
    void aDuplicateIsAWarning() throws IOException {
        var folder = DoublingProblem.writeIn(root);
        put(folder, FULL + "again", 50, 100);

        assertOnly(folder.verify(), WARNING, "duplicates", "50.in", "again.in");
    }

    /** The answers of the small subtask's two cases are both 0. */
    private ProblemFixture answering(String expression) throws IOException {
        var folder = DoublingProblem.writeIn(root)
                .with("submissions/accepted/a.py", "n = int(input())\nprint(" + expression + ")\n");
        return folder.with(SMALL + "1.ans", "0\n").with(SMALL + "10.ans", "0\n");
    }

    @Test
    void aSubtaskThatAConstantPassesIsAnErrorThatNamesABetterInput() throws IOException {
        var verification = answering("0 if n in (1, 10) else 2 * n").verify();

        assertOnly(verification, ERROR, "constant", "`0`", "subtask 01-small");
        var example = Path.of(findingsOf(verification, ERROR).get(0).replaceAll(".* input in (.*)\\.$", "$1"));
        assertThat(Integer.parseInt(Files.readString(example).strip())).isBetween(2, 9);
        Files.delete(example);
    }

    @Test
    void aSubtaskWhoseValidInputsAllHaveOneAnswerIsOnlyAWarning() throws IOException {
        var verification = answering("0 if n <= 10 else 2 * n").verify();

        assertThat(findingsOf(verification, ERROR)).isEmpty();
        assertOnly(verification, WARNING, "one-answer", "subtask 01-small");
    }

    /** Another judge's package, with no spec and no program, whose cases have these answers. */
    private ProblemFixture foreign(String group, String... answers) throws IOException {
        var folder = new ProblemFixture(root)
                .with("problem.yaml", "problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 1}\n")
                .with("statement/problem.en.tex", "Solve it.\n");
        for (int i = 0; i < answers.length; i++) {
            put(folder, group + i, group + i, answers[i]);
        }
        return folder;
    }

    @Test
    void aPackageWithOnlyCasesPassesAndSaysWhatWasNotChecked() throws IOException {
        var verification = foreign("data/secret/", "1", "2").verify();

        assertThat(verification.findings())
                .allMatch(finding -> finding.severity() == UNCHECKED)
                .extracting(Verification.Finding::code)
                .containsExactly("no-validator", "no-reference", "no-limits", "no-accepted", "no-wrong");
    }

    @Test
    void aConstantIsJudgedByTheProblemsComparison() throws IOException {
        var folder = foreign("data/secret/", "YES", "yes", " Yes");
        assertOnly(folder.verify(), ERROR, "constant", "the set");

        folder.with("data/secret/test_group.yaml", "output_validator_args: [case_sensitive]\n");
        assertThat(findingsOf(folder.verify(), ERROR)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1.18, false", "1.22, true"})
    void underAToleranceTheConstantNeedBeNoneOfTheAnswers(String other, boolean passes) throws IOException {
        var folder = foreign("data/secret/", "1.0", other)
                .with("data/secret/test_group.yaml", "output_validator_args: [float_absolute_tolerance, '0.1']\n");

        assertThat(folder.verify().passed()).isEqualTo(passes);
    }

    @Test
    void aGroupIsNotPassedByAConstantThatFailsOneThatItRequires() throws IOException {
        foreign(SMALL, "1", "2").with(SMALL + "test_group.yaml", "max_score: 30\n");
        var folder = foreign(FULL, "1", "1").with(FULL + "test_group.yaml", "max_score: 70\n");
        assertOnly(folder.verify(), ERROR, "subtask 02-full");

        folder.with(FULL + "test_group.yaml", "max_score: 70\nrequire_pass: secret/01-small\n");
        assertThat(findingsOf(folder.verify(), ERROR)).isEmpty();
    }

    @Test
    void anAnswerThatEarnsMostOfThePointsIsAWarning() throws IOException {
        var verification =
                foreign("data/secret/", "YES", "NO", "NO", "NO", "NO").verify();

        assertThat(verification.passed()).isTrue();
        assertOnly(verification, WARNING, "`NO`", "80 of the 100");
    }

    @Test
    void aSetThatIsOutOfDateGetsOnlyAHint() throws IOException {
        Needs.programs("python3");
        var folder = new ProblemFixture(root)
                .with("statement/problem.md", "Double it.\n")
                .with("generators/input.spec", "N: 1..3\n")
                .with("submissions/accepted/a.py", DoublingProblem.RIGHT);
        folder.generate();
        assertThat(findingsOf(folder.verify(), HINT)).isEmpty();

        var verification = folder.with("generators/tests.yaml", "seed: 5\n").verify();

        assertThat(verification.passed()).isTrue();
        assertOnly(verification, HINT, "generate --check");
    }
}
