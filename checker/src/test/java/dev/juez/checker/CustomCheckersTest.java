package dev.juez.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Comparison.Convention;
import dev.juez.files.Progress;
import dev.juez.testing.Needs;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CustomCheckersTest {
    @AutoClose
    private static LocalJudge judge;

    private GradingFixture fixture;

    @BeforeAll
    static void openJudge(@TempDir Path folder) {
        judge = LocalJudge.open(new GradingFixture(folder).options());
    }

    @BeforeEach
    void createFixture(@TempDir Path folder) {
        Needs.programs("python3");
        fixture = new GradingFixture(folder);
    }

    private Comparison checker(Convention convention, String body) {
        var file = fixture.write(
                "check/check.py",
                "import sys, os, time\nA = sys.argv\nread = lambda p: open(p).read().strip()\n"
                        + body.replace("; ", "\n") + "\n");
        return new Comparison.Checker(
                convention,
                Code.of(file),
                List.of("own"),
                BigDecimal.TEN,
                Comparison.Checker.USUAL_LIMITS.withTime(Duration.ofSeconds(1)));
    }

    private Report.Entry grade(Comparison comparison) {
        return judge.judge(Submission.of(sumProgram()), testSet(comparison), Progress.NONE);
    }

    private Report.Entry gradeWithCache(Comparison comparison) {
        var options = fixture.options().withCache(Optional.of(fixture.folder().resolve("cache")));
        return fixture.grade(sumProgram(), testSet(comparison), options);
    }

    private Path sumProgram() {
        return fixture.write("a.py", GradingFixture.SUM_IN_PYTHON);
    }

    private TestSet testSet(Comparison comparison) {
        var group = new TestSet.Group(
                "secret",
                List.of(fixture.testCase("1", "1 3\r\n", "jury\n").with(comparison)),
                BigDecimal.valueOf(100),
                TestSet.Aggregation.SUM,
                List.of());
        return fixture.sum().withGroups(List.of(group));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ICPC    | assert [read(A[1]), read(A[2]), A[4], input()] == ['1 3', 'jury', 'own', '4']; exit(42) | AC 100
            ICPC    | open(A[3] + 'judgemessage.txt', 'w').write('too small'); exit(43) | WA 0 too small
            ICPC    | open(A[3] + 'score.txt', 'w').write('2.5'); exit(42)              | PA 25
            ICPC    | open(A[3] + 'score_multiplier.txt', 'w').write('.5'); exit(42)    | PA 50
            ICPC    | open(A[3] + 'score.txt', 'w').write('11'); exit(42)               | JE null 11
            ICPC    | exit(0)                                                           | JE null
            TESTLIB | assert [read(p) for p in A[1:4]] == ['1 3', '4', 'jury']          | AC 100
            TESTLIB | exit('wrong answer 1st differs')                                  | WA 0 1st differs
            TESTLIB | sys.stderr.write('points 4 close'); exit(7)                       | PA 40 close
            TESTLIB | sys.stderr.write('partially correct (1) hm'); exit(1)             | PA 1 hm
            TESTLIB | sys.stderr.write('FAIL jury'); exit(3)                            | JE null FAIL jury
            TESTLIB | 1 / 0                                                             | JE null ZeroDivisionError
            DMOJ    | sys.stderr.write('partial 1/4'); exit(7)                          | PA 25
            CMS     | assert [read(p) for p in A[1:4]] == ['1 3', 'jury', '4']; print(0.3); print('so so', file=sys.stderr) | PA 30 so so
            CMS     | print(0)                                                          | WA 0
            CMS     | print('nan')                                                      | JE null nan
            OMEGAUP | assert [read('data.in'), read('data.out'), input()] + A[1:] == ['1 3', 'jury', '4', 'own', 'py3']; print(7) | AC 100
            OMEGAUP | pass                                                              | JE null
            OMEGAUP | time.sleep(20)                                                    | JE null
            OMEGAUP | print(1                                                           | JE null
            """)
    void eachConventionIsCalledAndReadAsItsJudgeDoes(Convention convention, String body, String expected) {
        var entry = grade(checker(convention, body));

        var detail = entry.reason() == null ? null : entry.reason().detail();
        assertThat(entry.verdict() + " " + entry.score() + " " + detail).startsWith(expected);
    }

    @Test
    void anEditedCheckerIsNotAnsweredFromTheCache() {
        assertThat(gradeWithCache(checker(Convention.CMS, "print(0.5)")).score())
                .isEqualTo("50");
        assertThat(gradeWithCache(checker(Convention.CMS, "print(0.5)")).cases().get(0))
                .matches(each -> each.cached() && each.earned().doubleValue() == 0.5);
        assertThat(gradeWithCache(checker(Convention.CMS, "print(0.7)")).score())
                .isEqualTo("70");
    }

    @Test
    void aCheckerIsContained() {
        var target = fixture.folder().resolve("escaped");
        var entry = grade(checker(Convention.CMS, "open('" + target + "', 'w'); print(1)"));

        Needs.that(!judge.isolation().equals("none"), "a sandbox");
        assertThat(entry.verdict()).isEqualTo(Verdict.JE);
        assertThat(target).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"ALL_OR_NOTHING,0,0", "SUM,62.5,25", "SUM_IF_NONE_FAILS,62.5,0", "MIN,50,0", "PRODUCT,50,0"})
    void groupsCombineSharesByTheirRule(TestSet.Aggregation rule, BigDecimal withHalf, BigDecimal withNone) {
        var cases = List.of(
                fixture.testCase("1", "", ""), fixture.testCase("2", "", "").weighing(BigDecimal.valueOf(3)));
        var set = fixture.sum()
                .withGroups(List.of(new TestSet.Group("g", cases, BigDecimal.valueOf(100), rule, List.of())));
        var right = Report.CaseResult.notRun("1", Verdict.AC, null);
        var half = new Report.CaseResult(
                "2", Verdict.PA, new BigDecimal("0.5"), null, null, null, null, null, null, null, null, null, false);

        assertThat(set.score(List.of(right, half))).contains(withHalf);
        assertThat(set.score(List.of(right, Report.CaseResult.notRun("2", Verdict.WA, null))))
                .contains(withNone);
    }
}
