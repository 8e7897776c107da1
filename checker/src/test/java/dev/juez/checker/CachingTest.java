package dev.juez.checker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CachingTest {
    private static final String SUM_IN_C = """
            #include <stdio.h>
            #include "extra.h"
            int main(void) { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\\n", a + b + EXTRA); }
            """;
    private static final String SUM_IN_SHELL = "read a b; echo $((a + b))";

    @TempDir
    Path folder;

    private GradingFixture fixture;

    @BeforeEach
    void createFixture() {
        fixture = new GradingFixture(folder);
    }

    private JudgeOptions caching() {
        return fixture.options().withCache(Optional.of(folder.resolve("cache")));
    }

    /** The verdict, then for the compilation and for each case {@code c} if it was cached and {@code -} if not. */
    private static String marks(Report.Entry entry) {
        var compile = entry.compile() == null ? "" : entry.compile().cached() ? "c" : "-";
        var cases = entry.cases().stream().map(each -> each.cached() ? "c" : "-");
        return entry.verdict() + " " + compile + "|" + cases.collect(Collectors.joining());
    }

    private String graded(Path program, TestSet testSet) {
        return marks(fixture.grade(program, testSet, caching()));
    }

    private static void editUnseen(Path file, String old, String replacement) throws IOException {
        var modified = Files.getLastModifiedTime(file);
        Files.writeString(file, Files.readString(file).replace(old, replacement));
        Files.setLastModifiedTime(file, modified);
    }

    private Path sumInC() {
        Needs.programs("gcc");
        fixture.write("ana/extra.h", "#define EXTRA 0\n");
        return fixture.write("ana/sum.c", SUM_IN_C);
    }

    @Test
    void aChangeToAnInstalledLibraryIsSeen() throws IOException {
        Needs.programs("gcc");
        var header = fixture.write("library/deep/course.h", "#define EXTRA 1\n");
        var table = fixture.write(
                "languages.yaml",
                "c: {flags: [-I%1$s], compiler_reads: [%1$s]}\n".formatted(folder.resolve("library")));
        var options = caching().withLanguages(LanguageTable.read(table));
        var source = fixture.write("sum.c", SUM_IN_C.replace("\"extra.h\"", "<deep/course.h>"));
        assertThat(marks(fixture.grade(source, fixture.sum(), options))).isEqualTo("WA -|-");
        assertThat(marks(fixture.grade(source, fixture.sum(), options))).isEqualTo("WA c|c");

        Files.writeString(header, "#define EXTRA 0\n");

        assertThat(marks(fixture.grade(source, fixture.sum(), options))).isEqualTo("AC -|-");
    }

    @Test
    void anEditOfTheSourceOrOfItsHeaderIsSeenThoughSizeAndTimeStay() throws IOException {
        var source = sumInC();
        var testSet = fixture.sum();
        assertThat(graded(source, testSet)).isEqualTo("AC -|-");
        assertThat(graded(source, testSet)).isEqualTo("AC c|c");

        editUnseen(source.resolveSibling("extra.h"), "0", "1");
        assertThat(graded(source, testSet)).isEqualTo("WA -|-");

        editUnseen(source, "a + b +", "b + 0 +");
        assertThat(graded(source, testSet)).isEqualTo("AC -|-");
    }

    @ParameterizedTest
    @CsvSource({
        "python3, a.py, import maths",
        "node, a.js, require('./not-installed')",
        "node, a.mjs, import './not-installed.mjs'"
    })
    void aProgramThatLackedALibraryIsRunAgain(String tool, String name, String source) {
        Needs.programs(tool);
        var program = fixture.write(name, source);
        assertThat(graded(program, fixture.sum())).isEqualTo("RTE -|-");
        assertThat(graded(program, fixture.sum())).isEqualTo("RTE c|-");
    }

    @Test
    void anotherCompilerUnderTheSameNameCompilesAgain() throws IOException {
        Needs.programs("g++");
        var source = sumInC();
        var link = Files.createDirectory(folder.resolve("bin")).resolve("gcc");
        var options = caching().withSearchPath(List.of(link.getParent()));
        for (var name : List.of("gcc", "g++")) {
            var tools = caching().searchPath().stream().map(each -> each.resolve(name));
            Files.deleteIfExists(link);
            Files.createSymbolicLink(
                    link, tools.filter(Files::exists).findFirst().orElseThrow());

            assertThat(marks(fixture.grade(source, fixture.sum(), options))).endsWith(" -|-");
            assertThat(marks(fixture.grade(source, fixture.sum(), options))).endsWith(" c|c");
        }
    }

    @Test
    void onlyANewOrChangedCaseIsRunAgain() throws IOException {
        var source = sumInC();
        var first = fixture.testCase("1", "1 3\n", "4\n");
        var second = fixture.testCase("2", "2 3\n", "5\n");
        assertThat(graded(source, GradingFixture.setOf(first))).isEqualTo("AC -|-");
        var both = GradingFixture.setOf(second, first);
        assertThat(graded(source, both)).isEqualTo("AC c|-c");

        editUnseen(second.answer(), "5", "6");
        assertThat(graded(source, both)).isEqualTo("WA c|-c");

        editUnseen(second.input(), "2", "3");
        assertThat(graded(source, both)).isEqualTo("AC c|-c");
    }

    @Test
    void anotherLimitComparisonOrProblemIsRunAgain() {
        var script = fixture.script("yes", "echo YES");
        var testSet = GradingFixture.setOf(fixture.testCase("1", "\n", "yes\n"));
        var limits = testSet.limits();
        assertThat(graded(script, testSet)).isEqualTo("AC |-");

        assertThat(List.of(
                        testSet.withLimits(limits.withTime(Duration.ofSeconds(19))),
                        testSet.withLimits(limits.withMemoryBytes(200 << 20)),
                        testSet.withLimits(new Limits(limits.time(), limits.memoryBytes(), 1 << 20)),
                        new TestSet("other", limits, testSet.groups())))
                .allSatisfy(changed -> assertThat(graded(script, changed)).isEqualTo("AC |-"));
        assertThat(graded(script, testSet.withComparison(new Comparison.Exact(true, Optional.empty(), false))))
                .isEqualTo("WA |-");
        assertThat(graded(script, testSet)).isEqualTo("AC |c");
    }

    @Test
    void aCachedFailureHasAllThatTheFirstHad() {
        var script = fixture.script("crash", "echo año; echo oops >&2; exit 3");
        var first = fixture.grade(script, fixture.sum(), caching());
        var second = fixture.grade(script, fixture.sum(), caching());

        assertThat(marks(second)).isEqualTo("RTE |c");
        assertThat(second)
                .usingRecursiveComparison()
                .ignoringFields("cases.cached")
                .isEqualTo(first);
    }

    @Test
    void aCompilationErrorIsKeptButNotAMissingHeaderThatMayYetBeInstalled() {
        Needs.programs("gcc");
        var broken = fixture.write("luis.c", "int main(void) { return }\n");
        var first = fixture.grade(broken, fixture.sum(), caching());
        var second = fixture.grade(broken, fixture.sum(), caching());
        assertThat(marks(second)).isEqualTo("CE c|");
        assertThat(second)
                .usingRecursiveComparison()
                .ignoringFields("compile.cached")
                .isEqualTo(first);

        var needy = fixture.write("eva.c", "#include <absent.h>\nint main(void) {}\n");
        graded(needy, fixture.sum());
        assertThat(graded(needy, fixture.sum())).isEqualTo("JE -|");
    }

    @Test
    void equalProgramsAreCompiledOnceEvenWithoutACache() {
        Needs.programs("gcc");
        var testSet = fixture.sum();
        var jobs = Stream.of("ana", "eva", "luis", "rosa")
                .map(name -> fixture.write(name + ".c", "#include <stdio.h>\nint main(void) { puts(\"4\"); }\n"))
                .map(file -> new Grader.Job(Submission.of(file), testSet))
                .toList();
        try (var judge = LocalJudge.open(fixture.options())) {
            var entries = new Grader(judge).grade(jobs, Progress.NONE).submissions();

            assertThat(entries).extracting(CachingTest::marks).containsOnly("AC -|-");
            assertThat(entries)
                    .extracting(Report.Entry::compile)
                    .containsOnly(entries.get(0).compile());
        }
    }

    @Test
    void aGradingThatWasStoppedResumesAndItsResultLogNeedsNoClosing() {
        var script = fixture.script("sum", SUM_IN_SHELL);
        var first = fixture.testCase("1", "1 3\n", "4\n");
        var testSet = GradingFixture.setOf(first, fixture.testCase("2", "2 3\n", "5\n"));
        var meanwhile = new ArrayList<String>();
        var stopping = new Progress() {
            @Override
            public void begin(Message stage, long steps) {}

            @Override
            public void warn(Message warning) {}

            @Override
            public void advance(long steps) {
                if (steps > 0) {
                    meanwhile.add(graded(script, GradingFixture.setOf(first)));
                    throw new CancellationException();
                }
            }
        };
        try (var judge = LocalJudge.open(caching().withJobs(1).withFailFast(true))) {
            assertThatThrownBy(() -> judge.judge(Submission.of(script), testSet, stopping))
                    .isInstanceOf(CancellationException.class);
        }

        assertThat(meanwhile).containsExactly("AC |c");
        assertThat(graded(script, testSet)).isEqualTo("AC |c-");
    }

    @Test
    void whatWasSkippedOrWasTheJudgesFaultOrWaitedIsRunAgain() throws IOException {
        var script = fixture.script("sum", SUM_IN_SHELL);
        var right = fixture.testCase("2", "2 3\n", "5\n");
        var testSet = GradingFixture.setOf(fixture.testCase("1", "1 3\n", "0\n"), right);
        assertThat(marks(fixture.grade(script, testSet, caching().withJobs(1).withFailFast(true))))
                .isEqualTo("WA |--");

        Files.delete(right.answer());
        assertThat(graded(script, testSet)).isEqualTo("JE |c-");
        assertThat(graded(script, testSet)).isEqualTo("JE |c-");
        Files.writeString(right.answer(), "5\n");
        assertThat(graded(script, testSet)).isEqualTo("WA |c-");

        var sleeper = fixture.script("sleeper", "exec sleep 60");
        var tight = fixture.sum().withLimits(GradingFixture.TIGHT);
        graded(sleeper, tight);
        assertThat(graded(sleeper, tight)).isEqualTo("TLE |-");
    }

    @Test
    void aDamagedCacheIsRebuilt() throws IOException {
        var source = sumInC();
        graded(source, fixture.sum());
        try (var entries = Files.list(folder.resolve("cache/entries"))) {
            for (var entry : entries.toList()) {
                var bytes = Files.readAllBytes(entry);
                Files.write(entry, Arrays.copyOf(bytes, bytes.length / 2));
            }
        }

        assertThat(graded(source, fixture.sum())).isEqualTo("AC -|-");
        assertThat(graded(source, fixture.sum())).isEqualTo("AC c|c");
    }

    @Test
    void aJavaProgramRunsFromACachedBuild() {
        var source = fixture.write(
                "Sum.java", "class Sum { public static void main(String[] a) { System.out.println(4); } }");
        graded(source, fixture.sum());

        assertThat(graded(source, GradingFixture.setOf(fixture.testCase("2", "2 2\n", "4\n"))))
                .isEqualTo("AC c|-");
    }
}
