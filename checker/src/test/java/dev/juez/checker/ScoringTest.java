package dev.juez.checker;

import static dev.juez.checker.GradingFixture.subtask;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.score.Scores;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoringTest {
    private GradingFixture fixture;
    private Path echo;

    @BeforeEach
    void createFixture(@TempDir Path folder) {
        fixture = new GradingFixture(folder);
        echo = fixture.script("echo", "cat");
    }

    private TestSet.Case right(String name) {
        return fixture.testCase(name, name, name);
    }

    private TestSet.Case wrong(String name) {
        return fixture.testCase(name, name, "other");
    }

    private static TestSet setOf(TestSet.Group... groups) {
        return new TestSet("echo", GradingFixture.ROOMY, List.of(groups));
    }

    private TestSet nested() {
        return setOf(
                subtask("sample", 0, List.of(), right("s")),
                subtask("small", 20, List.of(), right("a"), wrong("b"), right("c"), wrong("d")),
                subtask("medium", 30, List.of("small"), right("e")),
                subtask("full", 40, List.of("medium"), right("f")),
                subtask("apart", 10, List.of("sample"), right("g")));
    }

    @Test
    void aRequiredGroupDecidesTheScoreOnly() {
        var entry = fixture.grade(echo, nested());
        assertThat(entry.groups())
                .extracting(group -> group.verdict() + " " + group.score())
                .containsExactly("AC 0", "WA 0", "AC 0", "AC 0", "AC 10");
        assertThat(entry.groups().get(3).message().orElseThrow()).hasToString("it scores only if small is passed too");
        assertThat(entry.score()).hasToString("10");
        assertThat(entry.firstFailure().orElseThrow().name()).isEqualTo("b");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void failFastSkipsTheSameCasesWhateverTheJobs(int jobs) {
        var entry = fixture.grade(
                echo, nested(), fixture.options().withFailFast(true).withJobs(jobs));
        assertThat(entry.cases().stream().map(each -> each.verdict().name()))
                .containsExactly("AC", "AC", "WA", "SKIPPED", "SKIPPED", "SKIPPED", "SKIPPED", "AC");
        assertThat(entry.score()).hasToString("10");
    }

    @Test
    void failFastDoesNotRunWhatItSkips() {
        var log = fixture.folder().resolve("log");
        fixture.grade(
                fixture.script("tee", "tee -a '" + log + "'"),
                nested(),
                fixture.options().withFailFast(true).withJobs(1));
        assertThat(log).hasContent("sabg");
    }

    @Test
    void byCaseACopyCountsOnceAndSamplesDoNotCount() {
        var testSet = setOf(
                subtask("sample", 0, List.of(), wrong("s")),
                subtask("secret/1", 30, List.of(), right("a"), wrong("b")),
                subtask("secret/2", 70, List.of(), fixture.testCase("copy", "a", "a"), wrong("c")));
        var entry =
                fixture.grade(echo, testSet.scoredByCase(), fixture.options().withFailFast(true));
        assertThat(entry.cases()).extracting(Report.CaseResult::name).containsExactly("s", "a", "b", "c");
        assertThat(entry.score() + "/" + entry.maxScore()).isEqualTo("33.33/100");
    }

    @Property(tries = 200, seed = "1")
    void fullMarksAreExactAndOnlyForPassingEverything(
            @ForAll @IntRange(min = 1, max = 30_000) int count, @ForAll @IntRange(max = 2) int failed) {
        var each = new TestSet.Case("x", Path.of("x.in"), Path.of("x.ans"), Comparison.DEFAULT);
        var testSet = setOf(new TestSet.Group(
                "secret",
                Collections.nCopies(count, each),
                new BigDecimal("1E+2"),
                TestSet.Aggregation.SUM,
                List.of()));
        var results = IntStream.range(0, count)
                .mapToObj(i -> Report.CaseResult.notRun("x", i < failed ? Verdict.WA : Verdict.AC, null))
                .toList();
        assertThat(Scores.of(testSet, results).score().toString().equals("100")).isEqualTo(failed == 0);
    }
}
