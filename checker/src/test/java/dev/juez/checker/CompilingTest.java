package dev.juez.checker;

import static dev.juez.checker.GradingFixture.told;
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
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What makes builds faster never changes what compiles. */
class CompilingTest {
    private static final String SMALL_HEADER = "cpp: {precompiled_header: cstdio, flags: -H}";
    private static final String MAIN = "\nsigned main() { puts(\"4\"); }";

    private GradingFixture room;
    private LanguageTable smallHeader;
    private TestSet sum;

    @BeforeEach
    void enter(@TempDir Path folder) {
        Needs.programs("gcc", "g++");
        room = new GradingFixture(folder);
        smallHeader = LanguageTable.read(room.write("header.yaml", SMALL_HEADER));
        sum = room.sum();
    }

    private List<Report.Entry> gradeWithHeader(int from, int count, String more) {
        return grade(IntStream.range(from, from + count)
                .mapToObj(n -> room.write(n + ".cpp", "// " + n + "\n#include <cstdio>\n" + more + MAIN))
                .toList());
    }

    private JudgeOptions options() {
        return room.options()
                .withJobs(1)
                .withCache(Optional.of(room.folder().resolve("cache")))
                .withLanguages(smallHeader);
    }

    private List<Report.Entry> grade(List<Path> programs) {
        var jobs = programs.stream()
                .map(file -> new Grader.Job(Submission.of(file), sum))
                .toList();
        try (var judge = LocalJudge.open(options())) {
            var entries = new Grader(judge).grade(jobs, Progress.NONE).submissions();
            assertThat(entries).map(GradingFixture::told).containsOnly("AC");
            return entries;
        }
    }

    /** With {@code -H}, the compiler marks a precompiled header that it takes. */
    private static boolean usedHeader(Report.Entry entry) {
        return entry.compile().log().lines().anyMatch(line -> line.startsWith("! "));
    }

    @Test
    void aHeaderIsPrecompiledWhenItPaysAndThenKeptUntilItIsDamaged() throws IOException {
        assertThat(gradeWithHeader(0, 1, "")).noneMatch(CompilingTest::usedHeader);
        assertThat(gradeWithHeader(10, 4, "")).allMatch(CompilingTest::usedHeader);
        assertThat(gradeWithHeader(20, 1, "")).allMatch(CompilingTest::usedHeader);
        gradeWithHeader(30, 1, "#include <cstdio>");
        try (var files = Files.walk(room.folder().resolve("cache"))) {
            for (var file :
                    files.filter(each -> each.toFile().length() > 100_000).toList()) {
                var bytes = Files.readAllBytes(file);
                bytes[bytes.length / 2] ^= 1;
                Files.write(file, bytes);
            }
        }
        assertThat(gradeWithHeader(40, 1, "")).noneMatch(CompilingTest::usedHeader);
    }

    @Test
    void whatComesBeforeTheIncludeKeepsTheHeaderOut() {
        assertThat(gradeWithHeader(0, 4, "#define int long long")).allMatch(CompilingTest::usedHeader);
        var refusedByTheCompiler = room.write("b.cpp", "#define int long long\n#include <cstdio>" + MAIN);
        assertThat(room.grade(refusedByTheCompiler, sum, options()).verdict()).isEqualTo(Verdict.CE);
        var starts = List.of("#pragma GCC optimize(\"O3\")", "#define _GLIBCXX_DEBUG");
        for (var start : starts) {
            var program = room.write("a.cpp", start + "\n#include <cstdio>" + MAIN);
            assertThat(grade(List.of(program))).as(start).noneMatch(CompilingTest::usedHeader);
        }
        room.write("ana/main.cpp", "#include <cstdio>" + MAIN);
        room.write("ana/other.cpp", starts.get(0) + "\n#include <cstdio>\nint other;");
        assertThat(grade(List.of(room.folder().resolve("ana")))).noneMatch(CompilingTest::usedHeader);
    }

    @Test
    void twoGradersAtOnceLeaveAHeaderThatServes() {
        var other = CompletableFuture.runAsync(() -> gradeWithHeader(0, 4, ""));
        gradeWithHeader(10, 4, "");
        other.join();
        assertThat(gradeWithHeader(20, 1, "")).allMatch(CompilingTest::usedHeader);
    }

    @Test
    void aShortcutThatThisMachineLacksIsPassedOver() {
        var table = LanguageTable.read(room.write("mine.yaml", "c: {shortcuts: [-fuse-ld=none, -DFOUR=4]}"));
        var program = room.write("a.c", "#include <stdio.h>\nint main(void) { printf(\"%d\", FOUR); }");
        assertThat(told(room.grade(program, room.sum(), room.options().withLanguages(table))))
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
        assertThat(told(room.grade(room.write(name, "#include <stdio.h>\n" + code.replace('¶', '\n')))))
                .startsWith(verdict);
    }

    @Test
    void aBrokenFileBesideTheMainOneCountsOnlyIfItIsNeeded() {
        room.write("ana/main.c", "#include <stdio.h>\nint four(void);\nint main(void) { printf(\"%d\", four()); }");
        room.write("ana/four.c", "int four(void) { return 4; }");
        room.write("ana/notes.c", "to do: everything");
        assertThat(told(room.grade(room.folder().resolve("ana")))).isEqualTo("AC");
        room.write("ana/four.c", "int four(void) { return 4 }");
        assertThat(told(room.grade(room.folder().resolve("ana"))))
                .startsWith("CE")
                .contains("four.c");
    }
}
