package dev.juez.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Submission;
import dev.juez.formats.PackageFormats.ExportTarget;
import dev.juez.testing.Checkout;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A problem that is exported, and then read or imported, gives every program the score that it gave. */
@Tag("slow")
class ExportRoundTripTest {
    private static final String HALVES_IN_TESTLIB = """
        #include <cstdio>
        #include <fstream>
        #include "gap.h"
        int main(int, char **argv) {
            long found, expected;
            std::ifstream(argv[3]) >> expected;
            if (!(std::ifstream(argv[2]) >> found) || gap(found, expected) > 1) return 1;
            if (found != expected) return std::fputs("points 5\\n", stderr), 7;
        }
        """;

    private static final String SIGNLESS_IN_ICPC = """
        #include <cstdlib>
        #include <fstream>
        #include <iostream>
        std::ofstream said;
        int main(int, char **argv) {
            long found, expected;
            std::ifstream(argv[2]) >> expected;
            said.open(argv[3] + std::string("judgemessage.txt"));
            said << "looked";
            std::exit(std::cin >> found && std::labs(std::labs(found) - expected) <= std::atoi(argv[4]) ? 42 : 43);
        }
        """;

    private static final String HALVES_IN_ICPC = """
        import sys
        '''A backslash: \\n.'''
        found, expected = sys.stdin.read().split(), int(open(sys.argv[2]).read())
        if len(found) != 1 or abs(int(found[0]) - expected) > 1:
            sys.exit(43)
        with open(sys.argv[3] + "score_multiplier.txt", "w") as file:
            file.write("1" if int(found[0]) == expected else "0.5")
        sys.exit(42)
        """;

    private static final PackageScorer scorer = PackageScorer.SHARED;

    @TempDir
    Path top;

    @BeforeAll
    static void needCompilers() {
        Needs.programs("gcc", "g++", "javac", "python3");
    }

    private void assertKept(Path problem, List<Submission> programs, Set<ExportTarget> formats) {
        var scores = scorer.scores(problem, programs);
        formats.parallelStream().forEach(format -> {
            var zip = scorer.export(problem, format, new PackageFixture(top));
            assertThat(scorer.scores(zip, programs)).as("%s", format).isEqualTo(scores);
            assertThat(scorer.scores(scorer.imported(zip), programs))
                    .as("%s, imported", format)
                    .isEqualTo(scores);
        });
    }

    /** The cases are exported, imported and graded again for every format, so of getlucky's 300 only a tenth are used. */
    @ParameterizedTest
    @CsvSource({"cruise, .*", "getlucky, ..1-.*"})
    void aBundledProblemKeepsItsScoring(String name, String secretCases) throws IOException {
        var problem = copyOfBundled(name, secretCases);
        var quick = Submission.findIn(problem.resolve("submissions")).stream()
                .filter(each -> each.name().matches("wrong_answer/.*\\.c"))
                .toList();
        var scores = scorer.scores(problem, quick);
        var sameScoring = scorer.sameScoringAs(problem);
        all().parallelStream().forEach(format -> {
            var zip = scorer.export(problem, format, new PackageFixture(top));
            assertThat(scorer.scores(zip, quick)).as("%s", format).isNotEmpty().isEqualTo(scores);
            sameScoring.accept(zip);
            sameScoring.accept(scorer.imported(zip));
        });
    }

    /** A copy that has only the secret cases whose file names match. */
    private Path copyOfBundled(String name, String secretCases) throws IOException {
        var original = Checkout.path("cases/" + name);
        var copy = new PackageFixture(top.resolve(name));
        try (var files = Files.walk(original).filter(Files::isRegularFile)) {
            for (var file : files.toList()) {
                var path = original.relativize(file).toString();
                boolean isSecretCase = path.matches("data/secret/.*\\.(in|ans)");
                if (!isSecretCase || file.getFileName().toString().matches(secretCases)) {
                    copy.with(path, Files.readString(file));
                }
            }
        }
        return copy.root;
    }

    private static Set<ExportTarget> all() {
        return EnumSet.allOf(ExportTarget.class);
    }

    /** The sample is 1, and the secret cases 2 and 3, 4, and 5 to 7, in three groups with these settings. */
    private PackageFixture problem(String answer, String... groups) throws IOException {
        return problem(List.of(1, 2, 3, 4, 5, 6, 7), answer, groups);
    }

    /** The same with only some of the cases, for a checker that is slow to start. */
    private PackageFixture problem(List<Integer> inputs, String answer, String... groups) throws IOException {
        var folder = new PackageFixture(top.resolve("small"))
                .with("problem.yaml", "type: scoring\nlimits: {time_limit: 2}\n");
        var places = groups.length == 0 ? List.of("", "", "") : List.of("a/", "b/", "c/");
        for (int n : inputs) {
            var stem = "data/" + (n == 1 ? "sample/" : "secret/" + places.get(n < 4 ? 0 : n == 4 ? 1 : 2)) + n;
            folder.with(stem + ".in", n + "\r\n").with(stem + ".ans", answer.replace("#", "" + n) + "\n");
        }
        for (int i = 0; i < groups.length; i++) {
            folder.with("data/secret/" + places.get(i) + "test_group.yaml", "{" + groups[i] + "}");
        }
        return folder;
    }

    /**
     * A program that reads {@code n} and prints a line. The text is a C expression, or else a format for {@code printf},
     * a bar and its argument. It is in C because every program runs hundreds of times.
     */
    private static String printing(String text) {
        var parts = (text.contains("|") ? text : "%d|" + text).split("\\|", 2);
        return """
                #include <stdio.h>
                int main(void) { int n; scanf("%%d", &n); printf("%s\\n", %s); }
                """.formatted(parts[0], parts[1]);
    }

    /** Each text for {@link #printing} is a program, and is followed by the percentage that the program earns. */
    private void assertKept(PackageFixture problem, Set<ExportTarget> formats, String... printed) throws IOException {
        var programs = new ArrayList<Submission>();
        var expected = new TreeMap<String, String>();
        for (int i = 0; i < printed.length; i += 2) {
            var file = Files.writeString(top.resolve("p" + i + ".c"), printing(printed[i]));
            programs.add(new Submission("", printed[i], file));
            expected.put(printed[i], printed[i + 1]);
        }
        assertThat(scorer.scores(problem.root, programs)).isEqualTo(expected);
        assertKept(problem.root, programs, formats);
    }

    @Test
    void withNoSubtasksEachCaseEarnsItsShareAndCaseAndLinesStayFree() throws IOException {
        assertKept(
                problem("Sí #"),
                all(),
                "\\nSÍ\\n %d|n",
                "100",
                "Sí %d|n * (n > 1)",
                "100",
                "Sí %d|n * (n > 3)",
                "66.7",
                "Si %d|n",
                "0");
    }

    @Test
    void dependenciesHoldAndAGroupOfNoPointsCostsOnlyThoseThatNeedIt() throws IOException {
        var problem = problem(
                "#",
                "max_score: 40, score_aggregation: sum, require_pass: sample",
                "max_score: 0",
                "max_score: 60, score_aggregation: sum, require_pass: secret/b");
        assertKept(
                problem, all(), "n * (n != 1)", "60", "n * (n != 2)", "80", "n * (n != 4)", "40", "n * (n != 7)", "80");
    }

    @Test
    void weightsFractionsAndANeededSumAreKept() throws IOException {
        var problem =
                problem("#", "max_score: 1", "max_score: 1", "max_score: 1").with("judging.yaml", """
            groups:
              secret/a: {points: 12.5, aggregation: sum, requires: sample}
              secret/b: {points: 27.5, requires: secret/a}
              secret/c: {points: 60, aggregation: sum, requires: sample}
            cases:
              secret/c/5: {weight: 4}
              secret/c/6: {weight: 0}
            """);
        assertKept(
                problem,
                all(),
                "n * (n != 1)",
                "0",
                "n * (n != 2)",
                "66.3",
                "n * (n != 5)",
                "52",
                "n * (n != 6)",
                "100");
    }

    @Test
    void eachGroupKeepsItsOwnComparison() throws IOException {
        var problem = problem(
                "#.5 ok",
                "max_score: 10, output_validator_args: [float_absolute_tolerance, '0.1']",
                "max_score: 20, output_validator_args: [case_sensitive, space_change_sensitive]",
                "max_score: 70, output_validator_args: [float_relative_tolerance, '0.1']");
        assertKept(
                problem,
                all(),
                "%d.5 ok|n",
                "100",
                "%d.6 OK|n",
                "80",
                "%d.7 ok|n",
                "70",
                "%d.5  ok|n",
                "80",
                "nan ok|n",
                "0");
    }

    @Test
    void aTestlibCheckerKeepsItsPartialScores() throws IOException {
        var problem = problem("#", "max_score: 40, score_aggregation: sum", "max_score: 0", "max_score: 60")
                .with("check/check.cpp", HALVES_IN_TESTLIB)
                .with("check/gap.h", "#pragma once\nlong gap(long a, long b) { return a > b ? a - b : b - a; }\n")
                .with("judging.yaml", """
                    compare: {checker: check/check.cpp, convention: testlib, full_score: 10}
                    groups:
                      secret/c: {aggregation: min}
                    """);
        assertKept(problem, all(), "n + 1", "50", "n + (n == 2) + 2 * (n == 7)", "30", "|n", "0");
    }

    @Test
    void anIcpcCheckerKeepsItsArguments() throws IOException {
        var problem = problem(
                        "#",
                        "max_score: 30, output_validator_args: ['0']",
                        "max_score: 20, output_validator_args: ['1']",
                        "max_score: 50, output_validator_args: ['2']")
                .with("data/sample/test_group.yaml", "output_validator_args: ['0']")
                .with("output_validator/signless.cpp", SIGNLESS_IN_ICPC);
        assertKept(problem, all(), "-n", "100", "n + 1", "70", "n + 2", "50");
    }

    @Test
    void aPythonCheckerKeepsItsPartialScores() throws IOException {
        var problem = problem(List.of(1, 4, 5), "#").with("output_validator/halves.py", HALVES_IN_ICPC);
        assertKept(problem, all(), "n + (n > 4)", "75", "%1$d %1$d|n", "0");
    }

    @Test
    void aPartialScoreIsNothingWhereAGroupIsAllOrNothing() throws IOException {
        var problem = problem(List.of(1, 2, 4, 5), "#", "max_score: 30", "max_score: 20", "max_score: 50")
                .with(
                        "check.py",
                        "import sys\nprint(1 if open(sys.argv[2]).read() == open(sys.argv[3]).read() else 0.5)")
                .with("judging.yaml", "compare: {checker: check.py, convention: cms}");
        assertKept(problem, all(), "n + (n > 4)", "50");
    }

    @Test
    void anInteractorGoesToTheJudgesThatHaveThem() throws IOException {
        var problem = problem(List.of(1, 4, 5), "#")
                .with(
                        "talk.py",
                        "import sys\nn = open(sys.argv[1]).read().strip()\nprint(n, flush=True)\nsys.exit(input() != n)")
                .with("judging.yaml", "compare: {interactor: talk.py, convention: testlib}");
        var formats = EnumSet.complementOf(EnumSet.of(ExportTarget.OMEGAUP, ExportTarget.CMS));
        assertKept(problem, formats, "n * (n > 4)", "50");
    }
}
