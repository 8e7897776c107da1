package dev.juez.problem;

import static dev.juez.problem.DoublingProblem.EXPECTED;
import static dev.juez.problem.DoublingProblem.after;
import static dev.juez.problem.DoublingProblem.assertOnly;
import static dev.juez.problem.DoublingProblem.findingsOf;
import static dev.juez.problem.Verification.Severity.ERROR;
import static dev.juez.problem.Verification.Severity.WARNING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.BadInputException;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code verify} finds in the example submissions. */
class VerifySubmissionsTest {
    private static final String WRONG_ON_100 = after("n %= 100");
    private static final String HALF_A_SECOND = "limits: {time_limit: 0.5, memory: 32, output: 1}\n";

    @TempDir
    Path root;

    /** It goes by its own processor time, so the machine's speed and load do not matter. */
    private static String spends(double seconds, String when) {
        return after("while " + when + " and time.process_time() < " + seconds + ": pass");
    }

    @Test
    void acceptedProgramsThatDifferAreNamedWithTheCase() throws IOException {
        var verification = DoublingProblem.writeIn(root)
                .with("submissions/accepted/b.py", WRONG_ON_100)
                .verify();

        assertOnly(
                verification,
                ERROR,
                "accepted-differ",
                "accepted/b.py gets WA on secret/02-full/100",
                "accepted/a.py passes");
        assertThat(verification.programs())
                .extracting(Verification.Example::asExpected)
                .containsExactly(true, false);
    }

    @Test
    void eachFolderHasItsPermittedAndRequiredVerdicts() throws IOException {
        var crashes = after("assert n < 100");
        var both = after("assert n < 100\nn %= 50");
        var verification = DoublingProblem.writeIn(root)
                .with("problem.yaml", "limits: {memory: 32, output: 1}\n")
                .with("submissions/accepted/README.md", "Notes.\n")
                .with("submissions/brute_force/crashes.py", crashes)
                .with("submissions/brute_force/wrong.py", WRONG_ON_100)
                .with("submissions/rejected/both.py", both)
                .with("submissions/rejected/right.py", DoublingProblem.RIGHT)
                .with("submissions/run_time_error/floods.py", after("while n == 100: print('x' * 9999)"))
                .with("submissions/run_time_error/memory.py", after("if n == 100: raise MemoryError"))
                .with("submissions/wrong_answer/both.py", both)
                .with("submissions/wrong_answer/broken.py", "print(\n")
                .verify();

        assertThat(findingsOf(verification, ERROR))
                .satisfiesExactly(
                        error -> assertThat(error).contains("forbidden-verdict", "brute_force/wrong.py gets WA"),
                        error -> assertThat(error).contains("not-caught", "rejected/right.py"),
                        error -> assertThat(error).contains("wrong_answer/both.py gets RTE", "only AC/WA"),
                        error -> assertThat(error).contains("does-not-compile", "broken.py"));
    }

    @Test
    void scoresAndGroupsAreHeldToEveryRuleThatMatches() throws IOException {
        var verification = DoublingProblem.writeIn(root)
                .with("submissions/wrong_answer/big.py", WRONG_ON_100)
                .with("submissions/wrong_answer/one.py", after("n = max(n, 2)"))
                .with(EXPECTED, """
                        wrong_answer/{big,one}.py:
                          score: [20, 40]
                        "*/big.*":
                          authors: {name: Ana}
                          secret/01-*: {permitted: [AC], score: 30}
                          secret/02-full: {score: 70}
                          secret/*/{50,99}: {required: [WA]}
                        wrong_answer/bog.py: {score: 0}
                        """)
                .verify();

        assertThat(findingsOf(verification, ERROR))
                .satisfiesExactly(
                        error -> assertThat(error).contains("no-such-program", "Did you mean `wrong_answer/big.py`"),
                        error -> assertThat(error).contains("big.py scores 0 in secret/02-full", "submissions.yaml:6"),
                        error -> assertThat(error).contains("missing-verdict", "big.py", "secret/*/{50,99}"),
                        error -> assertThat(error).contains("one.py scores 0", "20..40"));
    }

    @ParameterizedTest
    @CsvSource({"wrong_answer, true", "wrong_answer/*, false"})
    void onlyAFoldersOwnNameReplacesItsRule(String key, boolean passes) throws IOException {
        var folder = DoublingProblem.writeIn(root)
                .with("submissions/wrong_answer/both.py", after("assert n < 100\nn %= 50"))
                .with(EXPECTED, key + ": {permitted: [AC, WA, RTE]}\n");

        assertThat(folder.verify().passed()).isEqualTo(passes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            accepted: {scor: 100}                          | Did you mean `score`
            accepted: {secret: {requird: [AC]}}            | Did you mean `required`
            accepted: {secret/01-smal: {score: 30}}        | Did you mean `secret/01-small`
            accepted: {secret/01-small/1: {score: 30}}     | only a group has a score
            accepted: {permitted: [MLE]}                   | AC, WA, TLE, RTE
            accepted: {required: [WA]}                     | no program can meet
            accepted: {use_for_time_limit: maybe}          | lower, upper
            accepted: {score: [60, 30]}                    | the least and the most
            accepted/**: {score: 100}                      | not a pattern
            accepted/{a: {score: 100}                      | not a pattern
            """)
    void aMistakeInTheExpectationsIsRefusedAtItsLine(String yaml, String advice) throws IOException {
        var folder = DoublingProblem.writeIn(root).with(EXPECTED, yaml);

        assertThatThrownBy(folder::verify)
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("submissions.yaml:1", advice);
    }

    @Test
    void aMisspeltFolderGetsASuggestion() throws IOException {
        var verification = DoublingProblem.writeIn(root)
                .with("submissions/wrong-answer/w.py", WRONG_ON_100)
                .verify();

        assertOnly(verification, WARNING, "nothing-expected", "Did you mean `wrong_answer`");
    }

    /** Four cases that share the points, and a program that never ends on the second. */
    private ProblemFixture scoredByCase() throws IOException {
        Needs.programs("python3");
        var folder = new ProblemFixture(root)
                .with("problem.yaml", "problem_format_version: 2025-09\ntype: scoring\n" + HALF_A_SECOND)
                .with("statement/problem.md", "Double it.\n");
        for (int n = 1; n <= 4; n++) {
            DoublingProblem.put(folder, "data/secret/" + n, n, 2 * n);
        }
        return folder.with("submissions/time_limit_exceeded/t.py", after("while n == 2: pass"));
    }

    @Test
    void aSlowProgramIsStoppedOnceItsVerdictIsSettled() throws IOException {
        var verification = scoredByCase().verify();

        assertThat(verification.passed()).isTrue();
        assertThat(verification.programs().get(0).score()).contains(BigDecimal.valueOf(25));
        assertThat(verification.programs().get(0).scoreIsExact()).isFalse();
        assertThat(verification
                        .timeLimit()
                        .orElseThrow()
                        .fastestTooSlow()
                        .orElseThrow()
                        .stopped())
                .isTrue();
    }

    @Test
    void itIsNotStoppedWhileALaterCaseCanChangeTheScoreThatIsExpected() throws IOException {
        var verification = scoredByCase()
                .with(EXPECTED, "time_limit_exceeded: {score: 75, use_for_time_limit: FALSE}\n")
                .verify();

        assertThat(findingsOf(verification, ERROR)).isEmpty();
        assertThat(verification.timeLimit().orElseThrow().fastestTooSlow()).isEmpty();
    }

    @Test
    void aProgramThatIsOnlyJustTooSlowIsTimedPastTheLimit() throws IOException {
        var verification = DoublingProblem.writeIn(root)
                .with(
                        "problem.yaml",
                        "limits: {time_limit: 0.5, time_multipliers: {ac_to_time_limit: 1, time_limit_to_tle: 3}}\n")
                .with("submissions/time_limit_exceeded/t.py", spends(0.9, "n == 100"))
                .verify();

        assertThat(findingsOf(verification, ERROR)).isEmpty();
        assertThat(findingsOf(verification, WARNING)).anyMatch(warning -> warning.startsWith("limit-loose"));
        var slow = verification.timeLimit().orElseThrow().fastestTooSlow().orElseThrow();
        assertThat(slow.stopped()).isFalse();
        assertThat(slow.time()).isGreaterThanOrEqualTo(Duration.ofMillis(890));
    }

    @Test
    void anAcceptedProgramThatIsTooSlowStillGetsTheLimitThatItNeeds() throws IOException {
        var verification = DoublingProblem.writeIn(root)
                .with("problem.yaml", "limits: {time_limit: 0.5, time_resolution: 0.5}\n")
                .with("submissions/accepted/b.py", spends(0.76, "n == 100"))
                .verify();

        assertOnly(verification, ERROR, "b.py gets TLE");
        assertOnly(verification, WARNING, "limit-tight", "b.py");
        assertThat(verification.timeLimit().orElseThrow().suggested()).contains(Duration.ofSeconds(2));
    }
}
