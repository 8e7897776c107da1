package dev.juez.checker;

import static dev.juez.checker.GradingFixture.verdictAndMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Needs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a running program can and cannot do to its verdict, to the test set and to the machine. */
class ProgramRunsTest {
    private GradingFixture fixture;

    @BeforeEach
    void createFixture(@TempDir Path folder) {
        fixture = new GradingFixture(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            echo 4; exit 1 => RTE it ended with exit code 1 instead of 0
            echo 4; exit 255 => RTE it ended with exit code 255 instead of 0
            echo 4; nonsense => RTE it ended with exit code 127
            yes => OLE it wrote more than 64 MiB
            yes > suma.out => OLE it wrote more than 64 MiB
            yes | head -c 200000000 >&2; echo 4 => AC
            : > suma.out; echo 4 => AC
            mkdir -p a/b; chmod 000 a/b a; echo 4 => AC
            test "$LC_ALL" != "${LC_ALL%UTF-8}" && test -z "$XDG_CACHE_HOME" && echo 4 => AC
            """)
    void theEndingComesBeforeTheOutput(String script, String expected) {
        assertThat(verdictAndMessage(fixture.grade(fixture.script("program", script))))
                .startsWith(expected);
        assertThat(fixture.scratch()).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"echo 4; while :; do :; done", "sleep 30", "trap '' TERM; sleep 30"})
    void whatDoesNotEndIsStoppedByTheWallClock(String script) {
        var entry =
                fixture.grade(fixture.script("program", script), fixture.sum().withLimits(GradingFixture.TIGHT));
        assertThat(verdictAndMessage(entry)).isEqualTo("TLE it did not finish within 0.3 s");
        assertThat(entry.cases().get(0).exitCode()).isNull();
    }

    @Test
    void aLargeInputMayBeLeftUnread() {
        var testSet = GradingFixture.setOf(fixture.testCase("big", "1 ".repeat(5 << 20), "4"));
        assertThat(verdictAndMessage(fixture.grade(fixture.script("program", "echo 4"), testSet)))
                .isEqualTo("AC");
    }

    @Test
    void aCaseSavedOnWindowsIsReadLikeACleanOne() {
        var testSet = GradingFixture.setOf(fixture.testCase("1", "\uFEFF1 3\r\n", "\uFEFF4\r\n"));
        var program = fixture.script("program", "read a b; echo $((a + b))");
        assertThat(verdictAndMessage(fixture.grade(
                        program, testSet.withComparison(new Comparison.Exact(true, Optional.empty(), false)))))
                .isEqualTo("AC");
    }

    @Test
    void eachCaseHasAFreshFolderAndItsOwnCopyOfTheInput() {
        var testSet =
                GradingFixture.setOf(fixture.testCase("1", "a", "suma.in"), fixture.testCase("2", "b", "suma.in"));
        var program = fixture.script("program", "ls; echo x > left; echo x > suma.in; echo x > /dev/stdin; true");
        assertThat(verdictAndMessage(
                        fixture.grade(program, testSet, fixture.options().withJobs(1))))
                .isEqualTo("AC");
        assertThat(testSet.cases().get(0).input()).hasContent("a");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sleep 30", "sleep 30 2>/dev/null", "setsid sleep 30", "setsid sleep 30 2>/dev/null"})
    void aChildDoesNotOutliveTheJudge(String child) throws Exception {
        Needs.programs("setsid");
        var pid = fixture.folder().resolve("pid");
        var program = fixture.script("program", "(%s & echo $! > '%s'); sleep 0.1; echo 4".formatted(child, pid));
        assertThat(verdictAndMessage(fixture.grade(program))).isEqualTo("AC");
        assertEnds(pid);
    }

    @Test
    void aRunSlowedByOthersIsRunAgainAlone() {
        var mark = fixture.folder().resolve("mark");
        // The slow case is slow only the first time, and the other one ends only once that has begun.
        var program = fixture.script("program", """
                read name
                if [ $name = other ]; then until [ -e '%1$s' ]; do sleep 0.01; done
                elif mkdir '%1$s'; then sleep 30; fi
                echo 4""".formatted(mark));
        var testSet = GradingFixture.setOf(fixture.testCase("1", "other\n", "4"), fixture.testCase("2", "slow\n", "4"));
        assertThat(verdictAndMessage(fixture.grade(program, testSet.withLimits(Limits.DEFAULT))))
                .isEqualTo("AC");
    }

    @Test
    void equalInputsAreRunOnceAndHeldAgainstEachAnswer() {
        var log = fixture.folder().resolve("log");
        var program = fixture.script("program", "echo ran >> '%s'; echo 4".formatted(log));
        var entry = fixture.grade(
                program, GradingFixture.setOf(fixture.testCase("1", "x", "4"), fixture.testCase("2", "x", "5")));
        assertThat(entry.cases()).extracting(Report.CaseResult::verdict).containsExactly(Verdict.AC, Verdict.WA);
        assertThat(log).hasContent("ran");
    }

    @Test
    void aTerminatedGraderLeavesNoProcessAndNoFolder() throws Exception {
        var pid = fixture.folder().resolve("pid");
        fixture.script("in/program", "sleep 60 & echo $! > '%1$s.new'; mv '%1$s.new' '%1$s'; wait".formatted(pid));
        var grader = GraderProcess.start(fixture, Map.of());
        try {
            while (!Files.exists(pid) && grader.isAlive()) {
                Thread.sleep(20);
            }
        } finally {
            grader.destroy();
            grader.waitFor();
        }
        assertEnds(pid);
        assertThat(fixture.scratch()).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"C", "es_ES.UTF-8"})
    void theGradersLocaleChangesNothingAndJacksonIsNotLoaded(String locale) throws Exception {
        Needs.programs("javac");
        fixture.write("in/José Pérez/Año (2).java", """
                public class Año { public static void main(String[] args) {
                    System.out.println(String.format("%.1f", 7.5).equals("7.5") ? 4 : 0); } }""");
        var loaded = fixture.folder().resolve("loaded");
        var options = "-Duser.language=es -Duser.country=ES -Xlog:class+load:file=" + loaded;
        var grader = GraderProcess.start(fixture, Map.of("LC_ALL", locale, "JAVA_TOOL_OPTIONS", options));
        assertThat(new String(grader.getInputStream().readAllBytes(), UTF_8)).isEqualTo("José Pérez/Año (2).java AC");
        assertThat(grader.waitFor()).isZero();
        assertThat(Files.readString(loaded).contains("dev.juez.checker.Report "))
                .isTrue();
        assertThat(Files.readString(loaded).contains("com.fasterxml")).isFalse();
    }

    private static void assertEnds(Path pidFile) throws Exception {
        long pid = Long.parseLong(Files.readString(pidFile).strip());
        // A dead process that nobody has reaped is still listed, but has no command.
        BooleanSupplier running =
                () -> ProcessHandle.of(pid).flatMap(it -> it.info().command()).isPresent();
        for (int tries = 0; tries < 200 && running.getAsBoolean(); tries++) {
            Thread.sleep(20);
        }
        assertThat(running.getAsBoolean()).isFalse();
    }
}
