package dev.juez.formats.dmoj;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.formats.PackageTestBase;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DmojReaderTest extends PackageTestBase {
    private void init(String text) throws IOException {
        doubles(1, 6, "#.in", "#.out");
        folder.with("init.yml", text.replaceAll("<(\\d)>", "in: $1.in, out: $1.out"));
    }

    @Test
    void failingACaseOfNoPointsSkipsAllAfterItAndDependenciesCountOnlyBatches() throws IOException {
        init("""
                points: 10
                test_cases:
                - {<1>}
                - {<2>, points: 0}
                - {batched: [{<3>}, {<4>}], points: 30}
                - {<5>, points: 20}
                - {batched: [{<6>}], points: 40, dependencies: [1]}
                """);

        assertThat(earns("2 * n * (n != 2)")).isEqualTo("10");
        assertThat(earns("2 * n * (n != 4)")).isEqualTo("30");
        assertThat(earns("2 * n * (n != 5)")).isEqualTo("80");
    }

    @Test
    void casesAreMatchedByTheirNamesInTheArchive() throws IOException {
        folder.with("init.yml", "archive: data.zip\ntest_cases: {case_points: [1, 2, 7]}\n");
        try (var zip = new java.util.zip.ZipOutputStream(Files.newOutputStream(folder.root.resolve("data.zip")))) {
            for (var name : List.of("sum.10.1", "sum.10.2", "sum.9", "sum.2.1", "sample")) {
                for (var end : List.of(".in", ".out")) {
                    zip.putNextEntry(new java.util.zip.ZipEntry(name + end));
                    zip.write("1\r2".getBytes(UTF_8));
                }
            }
        }

        var set = folder.testSet();

        assertThat(set.groups())
                .extracting(group -> group.cases().size() + " for " + group.maxScore())
                .containsExactly("1 for 1", "1 for 2", "2 for 7");
        assertThat(set.cases().get(0).input()).content().isEqualTo("1\n2\n");
    }

    @Test
    void aCheckerModuleGetsItsArgumentsAndAPartOfThePointsMeetsADependency() throws IOException {
        init("""
                checker: {name: near.py, args: {gap: 1, word: "it's"}}
                test_cases:
                - {batched: [{<1>}, {<2>}], points: 30}
                - {batched: [{<3>}], points: 70, dependencies: [1], checker: standard}
                """);
        folder.with("near.py", """
                from dmoj.result import CheckerResult
                from dmoj.utils.unicode import utf8text
                def check(process_output, judge_output, point_value, judge_input, gap, word, **kwargs):
                    assert word == "it's" and int(judge_input) * 2 == int(judge_output)
                    off = abs(int(utf8text(process_output)) - int(judge_output))
                    return off == 0 or off <= gap and CheckerResult(True, point_value / 3)
                """);

        assertThat(earns("2 * n + (n == 1)")).isEqualTo("80");
        assertThat(earns("2 * n + 2 * (n == 1)")).isEqualTo("0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            linecount   | {points: 100, batched: [{<1>}, {<2>}]}                                           | 0
            linecount   | {points: 40, batched: [{<1>}]}, {points: 60, batched: [{<2>}], dependencies: [1]} | 20
            linecount   | {<1>, points: 0}, {<2>, points: 100}                                             | 0
            linematches | {<1>, points: 0}, {<2>, points: 100}                                             | 50
            failing.py  | {<1>, points: 40}, {points: 60, batched: [{<1>}, {<2>}]}                         | 40
            passing.py  | {points: 40, batched: [{<1>}]}, {points: 60, batched: [{<2>}], dependencies: [1]} | 60
            """)
    void passingACaseIsOneThingAndEarningItsPointsAnother(String checker, String cases, String score)
            throws IOException {
        init("{checker: {name: %s, args: {point_distribution: [1, 1]}}, test_cases: [%s]}".formatted(checker, cases));
        var module = "from dmoj.result import CheckerResult\ndef check(*outputs, point_value, case, **more): return ";
        folder.with("1.out", "2\n0\n")
                .with("2.out", "4\n0\n")
                .with("failing.py", module + "CheckerResult(False, point_value)")
                .with("passing.py", module + "CheckerResult(True, point_value * (point_value > 50))");

        assertThat(earns("2 * n, 1, sep='\\n'")).isEqualTo(score);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gen.py | import sys; print(sys.argv[1]); print(2 * int(sys.argv[1]), file=sys.stderr)
            gen.c  | int atoi(); int main(int c, char **v) { puts(v[1]); fprintf(stderr, "%d", 2 * atoi(v[1])); }
            """)
    void aGeneratorPrintsTheInputAndErrsTheAnswer(String name, String source) throws IOException {
        folder.with(name, source)
                .with(
                        "init.yml",
                        "generator: " + name
                                + "\ntest_cases: [{generator_args: [4]}, {generator_args: [5], points: 3}]");

        assertThat(earns("8")).isEqualTo("25");
    }

    @Test
    void anInteractorNeedNotFlush() throws IOException {
        init("interactive: {files: talk.c, flags: [-DTIMES=2]}\ntest_cases: [{<1>}, {<2>}]");
        folder.with("talk.c", """
                #include <stdio.h>
                int main(int count, char **given) {
                    int n, found;
                    fscanf(fopen(given[1], "r"), "%d", &n);
                    printf("%d\\n", n);
                    return scanf("%d", &found) != 1 || found != TIMES * n;
                }
                """);

        assertThat(earns("2, flush=True")).isEqualTo("50");
    }

    @Test
    void aSignatureGraderCallsTheSubmissionWhoseMainIsIgnored() throws IOException {
        init("signature_grader: {entry: grader.c, header: twice.h}\ntest_cases: [{<1>}, {<2>}]");
        folder.with("twice.h", "typedef int number;\nnumber twice(number n);\n")
                .with(
                        "grader.c",
                        "#include <stdio.h>\n#include \"twice.h\"\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", twice(n)); }");

        assertThat(earns("mine.cpp", "number twice(number n) { return n * n; }\nint main() { return 1; }"))
                .isEqualTo("50");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {custom_judge: judge.py, test_cases: [{<1>}]}                             | custom_judge
            {test_cases+: "[]"}                                                       | test_cases+
            {checker: fuzzy, test_cases: [{<1>}]}                                     | fuzzy
            {checker: {name: bridged, args: {files: 1.in, type: peg}}, test_cases: [{<1>}]} | peg
            {checker: 1.py, test_cases: [{<1>}]}                                      | submission_source
            {checker: 2.py, test_cases: [{<1>}]}                                      | `case`
            {test_cases: [{in: ../outside.txt, out: 1.out}]}                          | ../outside.txt
            {test_cases: [{points: 5, batched: [{<1>, points: 2}]}]}                  | batch's points
            {test_cases: [{batched: [{<1>}], dependencies: [1]}]}                     | not an earlier
            {points: 5}                                                               | no cases
            """)
    void whatCannotBeHonouredIsRefusedByName(String text, String words) throws IOException {
        init(text);
        folder.with("1.py", "def check(*given, **more): return len(more['submission_source']) < 99")
                .with("2.py", "def check(one, other, case, **more): return case.points")
                .with("../outside.txt", "1");

        assertRefused(words);
    }

    @Test
    void pointsForABatchThatTheArchiveLacksAreRefused() throws IOException {
        folder.with("init.yml", "archive: data.zip\ntest_cases: {case_points: [40, 60]}\n");
        try (var zip = new java.util.zip.ZipOutputStream(Files.newOutputStream(folder.root.resolve("data.zip")))) {
            zip.putNextEntry(new java.util.zip.ZipEntry("sum.1.in"));
            zip.putNextEntry(new java.util.zip.ZipEntry("sum.1.out"));
        }

        assertRefused("the archive has 1 case");
    }
}
