package dev.juez.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Report.CaseResult;
import dev.juez.files.Progress;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.testing.Needs;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Short runs are forked from a runtime that has started. They must give what a fresh process gives. */
class ForkedRunsTest {
    private static final List<String> ENDING_WELL =
            List.of("guards", "files", "threads", "closes", "exits", "recurses", "complains");
    private static final List<String> ENDING_BADLY = List.of("fails", "throws", "traces");
    private static final List<String> COSTLY = List.of("works", "grows");

    /** More than any server waits for before it starts. */
    private static final int FIRST_RUNS = 4;

    private static GradingFixture fixture;
    private static LocalJudge judge;

    @BeforeAll
    static void openJudge(@TempDir Path folder) {
        fixture = new GradingFixture(folder);
        // With one job and a verdict to stop at, the cases run strictly in order.
        judge = LocalJudge.open(fixture.options().withJobs(1).withStopAt(Set.of(Verdict.JE)));
        Needs.that(!judge.isolation().equals("none"), "the sandbox");
    }

    @AfterAll
    static void closeJudge() {
        judge.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"probe.py", "Probe.java", "probe.js"})
    void aProgramGetsTheSameResultsBothWays(String name) {
        var modes = new ArrayList<>(ENDING_WELL);
        modes.addAll(COSTLY);
        // The run after one that fails is fresh, and so is not the one that is compared.
        ENDING_BADLY.forEach(mode -> modes.addAll(List.of("plain", "plain", mode)));
        var testSet = setOf(modes);

        var forking = grade(probe(name), testSet);
        var compared = IntStream.range(0, modes.size())
                .filter(i -> !modes.get(i).equals("plain"))
                .mapToObj(i -> testSet.cases().get(FIRST_RUNS + i));
        var fresh = grade(probe(name), withTotalTime(limited(compared)));

        assertThat(fresh).noneMatch(ForkedRunsTest::wasForked);
        assertThat(wasForked(forking.get(0))).as("the first run").isFalse();
        for (var expected : fresh) {
            int index = Integer.parseInt(expected.name().replace("secret/", ""));
            var mode = modes.get(index - FIRST_RUNS);
            assertThat(visible(forking.get(index))).as(mode).isEqualTo(visible(expected));
            assertThat(wasForked(forking.get(index))).as(mode + " was forked").isEqualTo(ENDING_WELL.contains(mode));
        }
        assertThat(forking.get(FIRST_RUNS).output().text()).endsWith("guards" + " True".repeat(6) + "\n");
        assertThat(forking.get(FIRST_RUNS + modes.indexOf("grows")).verdict()).isEqualTo(Verdict.MLE);
        assertThat(wasForked(forking.get(FIRST_RUNS + modes.indexOf("fails") - 1)))
                .as("a small run after costly ones")
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"probe.py", "Probe.java"})
    void eachRunDrawsItsOwnRandomNumbers(String name) {
        var draws =
                grade(probe(name), setOf(List.of("draws", "draws", "draws"))).subList(FIRST_RUNS, FIRST_RUNS + 3);

        assertThat(draws).allMatch(ForkedRunsTest::wasForked);
        assertThat(draws.stream()
                        .flatMap(each -> Arrays.stream(each.output().text().split(" "))))
                .doesNotHaveDuplicates();
    }

    @Test
    void aProgramThatCouldTellIsNeverForked() {
        Needs.programs("node");
        var program = fixture.write("draws.js", "console.log(Math.random());");

        assertThat(grade(program, setOf(List.of("plain")))).noneMatch(ForkedRunsTest::wasForked);
    }

    @Test
    void nothingIsForkedUnderALimitThatTheRuntimesStartCouldPass() {
        var testSet = setOf(List.of("plain"));

        for (var limits : List.of(
                testSet.limits().withTime(Duration.ofMillis(240)),
                testSet.limits().withMemoryBytes(31 << 20))) {
            assertThat(grade(probe("probe.py"), testSet.withLimits(limits))).noneMatch(ForkedRunsTest::wasForked);
        }
    }

    @Test
    void aDifferenceThatNoPatternForeseesIsFoundAtTheFirstWrongOutput() {
        Needs.programs("python3");
        var program = fixture.write("depth.py", "import sys\nprint(sys._getframe(2).f_back is None)\n");

        var results = grade(program, setOf(List.of("plain", "plain")));

        assertThat(results).extracting(each -> each.output().text()).containsOnly("True\n");
    }

    @Test
    @Tag("slow")
    void oneStudentsClassesReachNoOthersCompilerOrRun() {
        Needs.programs("javac");
        var main = "public class Main { public static void main(String[] a) { System.out.print(Shared.value()); } }\n";
        for (int student = 0; student < FIRST_RUNS; student++) {
            var shared = "class Shared { static int value() { return " + student + "; } }";
            var results = grade(fixture.write(student + "/Main.java", main + shared), setOf(List.of("plain")));

            assertThat(results).anyMatch(ForkedRunsTest::wasForked);
            assertThat(results).extracting(each -> each.output().text()).containsOnly(Integer.toString(student));
        }
        var lacking = judge.judge(Submission.of(fixture.write("last/Main.java", main)), fixture.sum(), Progress.NONE);

        assertThat(lacking.verdict()).isEqualTo(Verdict.CE);
        assertThat(lacking.compile().log()).contains("Main.java:1: error: cannot find symbol");
    }

    @Test
    @Tag("slow")
    void kotlinUsesJavasServer() {
        Needs.programs("kotlinc");
        var program = fixture.write("a.kt", "var runs = 0\nfun main() { print(readln().take(2) + runs++) }\n");

        var results = grade(program, setOf(List.of("plain", "plain")));

        assertThat(results).anyMatch(ForkedRunsTest::wasForked);
        assertThat(results).extracting(each -> each.output().text()).containsOnly("pl0");
    }

    private static Path probe(String name) {
        Needs.programs(GradingFixture.TOOLS.get(PathNames.extension(name)));
        return fixture.write("probes/" + name, TextFiles.resource(ForkedRunsTest.class, "forked/" + name));
    }

    /**
     * Every answer is wrong, so that the results keep the outputs. A costly run keeps inputs of half its size from being
     * forked, so any that may be costly is longer than twice those after it.
     */
    private static TestSet setOf(List<String> modes) {
        var padding = Map.of("works", 200, "grows", 60);
        var inputs = new ArrayList<String>();
        IntStream.range(0, FIRST_RUNS).forEach(i -> inputs.add("plain " + "-".repeat(i == 0 ? 1000 : 0)));
        modes.forEach(mode -> inputs.add(mode + " " + "-".repeat(padding.getOrDefault(mode, 0))));
        var cases = IntStream.range(0, inputs.size())
                .mapToObj(i -> fixture.testCase("secret/" + i, inputs.get(i) + i + "\n", "no program prints this\n"));
        return limited(cases);
    }

    private static TestSet limited(Stream<TestSet.Case> cases) {
        return GradingFixture.setOf(cases.toArray(TestSet.Case[]::new))
                .withLimits(GradingFixture.ROOMY.withMemoryBytes(64 << 20));
    }

    /** A limit on all the cases together makes each of them start afresh. */
    private static TestSet withTotalTime(TestSet testSet) {
        var total = Optional.of(Duration.ofHours(1));
        return testSet.withSetup(
                new Setup(Optional.empty(), Map.of(), List.of(), Optional.empty(), total, false, Exercise.PROGRAM));
    }

    private static List<CaseResult> grade(Path program, TestSet testSet) {
        return judge.judge(Submission.of(program), testSet, Progress.NONE).cases();
    }

    private static boolean wasForked(CaseResult result) {
        assertThat(result.memoryKiB() == null).isEqualTo(result.cpuMs() == null);
        return result.cpuMs() == null;
    }

    private static List<Object> visible(CaseResult result) {
        return Arrays.asList(
                result.verdict(), result.reason(), result.exitCode(), result.output(), result.errorOutput());
    }
}
