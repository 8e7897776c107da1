package dev.juez.checker;

import static dev.juez.checker.GradingFixture.verdictAndMessage;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.Progress;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Precompiled headers and other shortcuts make builds faster, and never change what compiles. */
class BuildShortcutsTest {
    @AutoClose
    private static final SharedJudge judge = new SharedJudge();

    private static final String SMALL_HEADER = "cpp: {precompiled_header: cstdio, flags: -H}";
    private static final String MAIN = "\nsigned main() { puts(\"4\"); }";

    private GradingFixture fixture;
    private LanguageTable smallHeader;
    private TestSet sum;

    @BeforeEach
    void createFixture(@TempDir Path folder) {
        Needs.programs("gcc", "g++");
        fixture = new GradingFixture(folder);
        smallHeader = LanguageTable.read(fixture.write("header.yaml", SMALL_HEADER));
        sum = fixture.sum();
    }

    private List<Report.Entry> gradeWithHeader(int from, int count, String more) {
        return grade(IntStream.range(from, from + count)
                .mapToObj(n -> fixture.write(n + ".cpp", "// " + n + "\n#include <cstdio>\n" + more + MAIN))
                .toList());
    }

    private JudgeOptions options() {
        return fixture.options()
                .withJobs(1)
                .withCache(Optional.of(fixture.folder().resolve("cache")))
                .withLanguages(smallHeader);
    }

    private List<Report.Entry> grade(List<Path> programs) {
        var jobs = programs.stream()
                .map(file -> new Grader.Job(Submission.of(file), sum))
                .toList();
        try (var cachingJudge = LocalJudge.open(options())) {
            var entries = new Grader(cachingJudge).grade(jobs, Progress.NONE).submissions();
            assertThat(entries).map(GradingFixture::verdictAndMessage).containsOnly("AC");
            return entries;
        }
    }

    /** With {@code -H}, the compiler marks a precompiled header that it takes. */
    private static boolean usedHeader(Report.Entry entry) {
        return entry.compile().log().lines().anyMatch(line -> line.startsWith("! "));
    }

    @Test
    void aHeaderIsPrecompiledWhenItPaysAndThenKeptUntilItIsDamaged() throws IOException {
        assertThat(gradeWithHeader(0, 1, "")).noneMatch(BuildShortcutsTest::usedHeader);
        assertThat(gradeWithHeader(10, 4, "")).allMatch(BuildShortcutsTest::usedHeader);
        assertThat(gradeWithHeader(20, 1, "")).allMatch(BuildShortcutsTest::usedHeader);
        gradeWithHeader(30, 1, "#include <cstdio>");
        try (var files = Files.walk(fixture.folder().resolve("cache"))) {
            for (var file :
                    files.filter(each -> each.toFile().length() > 100_000).toList()) {
                var bytes = Files.readAllBytes(file);
                bytes[bytes.length / 2] ^= 1;
                Files.write(file, bytes);
            }
        }
        assertThat(gradeWithHeader(40, 1, "")).noneMatch(BuildShortcutsTest::usedHeader);
    }

    @Test
    void whatComesBeforeTheIncludeKeepsTheHeaderOut() {
        assertThat(gradeWithHeader(0, 4, "#define int long long")).allMatch(BuildShortcutsTest::usedHeader);
        var refusedByTheCompiler = fixture.write("b.cpp", "#define int long long\n#include <cstdio>" + MAIN);
        assertThat(fixture.grade(refusedByTheCompiler, sum, options()).verdict())
                .isEqualTo(Verdict.CE);
        var starts = List.of("#pragma GCC optimize(\"O3\")", "#define _GLIBCXX_DEBUG");
        for (var start : starts) {
            var program = fixture.write("a.cpp", start + "\n#include <cstdio>" + MAIN);
            assertThat(grade(List.of(program))).as(start).noneMatch(BuildShortcutsTest::usedHeader);
        }
        fixture.write("ana/main.cpp", "#include <cstdio>" + MAIN);
        fixture.write("ana/other.cpp", starts.get(0) + "\n#include <cstdio>\nint other;");
        assertThat(grade(List.of(fixture.folder().resolve("ana")))).noneMatch(BuildShortcutsTest::usedHeader);
    }

    @Test
    void twoGradersAtOnceLeaveAUsableHeader() {
        var other = CompletableFuture.runAsync(() -> gradeWithHeader(0, 4, ""));
        gradeWithHeader(10, 4, "");
        other.join();
        assertThat(gradeWithHeader(20, 1, "")).allMatch(BuildShortcutsTest::usedHeader);
    }

    @Test
    void aShortcutThatThisMachineLacksIsSkipped() {
        var table = LanguageTable.read(fixture.write("mine.yaml", "c: {shortcuts: [-fuse-ld=none, -DFOUR=4]}"));
        var program = fixture.write("a.c", "#include <stdio.h>\nint main(void) { printf(\"%d\", FOUR); }");
        assertThat(verdictAndMessage(
                        fixture.grade(program, fixture.sum(), fixture.options().withLanguages(table))))
                .isEqualTo("AC");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            old.cpp | int main() { int requires = 4; printf("%d", requires); }          | AC
            new.cpp | consteval int four() { return 4; } int main() { printf("%d", four()); } | AC
            std.cpp | #include <vector> ¶ using namespace std; auto size = 0b100; auto f() { return size; } int main() { printf("%d", f()); } | AC
            get.cpp | int main() { char line[9]; gets(line); printf("4"); }             | AC
            own.c   | int strlen(int n) { return 99999999; } int main(int n, char **v) { printf("%s ", n ? "4" : *v); } | AC
            own.cpp | void main() {}                                                    | CE `main` must return `int`
            """)
    void aProgramCompilesAsItsAuthorMeant(String name, String code, String verdict) {
        assertThat(verdictAndMessage(
                        judge.grade(fixture.write(name, "#include <stdio.h>\n" + code.replace('¶', '\n')), sum)))
                .startsWith(verdict);
    }

    @Test
    void aBrokenFileBesideTheMainOneCountsOnlyIfItIsNeeded() {
        fixture.write("ana/main.c", "#include <stdio.h>\nint four(void);\nint main(void) { printf(\"%d\", four()); }");
        fixture.write("ana/four.c", "int four(void) { return 4; }");
        fixture.write("ana/notes.c", "to do: everything");
        assertThat(verdictAndMessage(judge.grade(fixture.folder().resolve("ana"), sum)))
                .isEqualTo("AC");
        fixture.write("ana/four.c", "int four(void) { return 4 }");
        assertThat(verdictAndMessage(judge.grade(fixture.folder().resolve("ana"), sum)))
                .startsWith("CE")
                .contains("four.c");
    }
}
