package dev.juez.formats.icpc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LocalJudge;
import dev.juez.formats.PackageFixture;
import dev.juez.formats.PackageScorer;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small whole packages of the present format, graded with their own programs. */
class IcpcJudgingTest {
    private static final String CURRENT = "problem_format_version: 2025-09\nlimits: {time_limit: 5}\n";
    private static final String ECHO = "print(input())\n";

    /** It accepts any number that is at least the input, and reports what its arguments tell it to. */
    private static final String AT_LEAST = """
            import sys
            ok = int(input()) >= int(open(sys.argv[1]).read())
            if ok and sys.argv[4:]:
                open(sys.argv[3] + sys.argv[4], "w").write(sys.argv[5])
            sys.exit(42 if ok else 43)
            """;

    private PackageFixture folder;

    @BeforeEach
    void makeFolder(@TempDir Path temporary) throws IOException {
        Needs.programs("python3");
        folder = new PackageFixture(temporary.resolve("p")).with("problem.yaml", CURRENT);
    }

    private String graded(String name, String source) throws IOException {
        var file = Files.writeString(folder.root.resolveSibling(name), source);
        var entry = PackageScorer.SHARED.grade(file, folder.testSet());
        return entry.verdict() + " " + entry.score();
    }

    private String graded(String python) throws IOException {
        return graded("sent.py", python);
    }

    @ParameterizedTest
    @CsvSource({
        "output_validator/check.py, problem_format_version: 2025-09",
        "output_validator/inner/check.py, problem_format_version: 2023-07-draft",
        "output_validators/check.py, validation: custom",
        "output_validators/inner/check.py, validation: custom"
    })
    void theValidatorIsFoundWhereEachVersionKeepsIt(String place, String metadata) throws IOException {
        folder.with("problem.yaml", metadata).with(place, AT_LEAST).withCase("data/secret/1");

        assertThat(graded("print(7)")).isEqualTo("AC 100");
        assertThat(graded("print(0)")).isEqualTo("WA 0");
    }

    @Test
    void aLegacyValidatorThatIsNotCalledForIsNotUsed() throws IOException {
        folder.with("problem.yaml", "author: A")
                .with("output_validators/check.py", AT_LEAST)
                .withCase("data/secret/1");

        assertThat(graded("print(7)")).isEqualTo("WA 0");
        assertThat(folder.warnings).anyMatch(warning -> warning.contains("output_validators is not used"));
    }

    @Test
    void scoresAndMultipliersCountByEachGroupsAggregation() throws IOException {
        folder.with("problem.yaml", CURRENT + "type: scoring\n")
                .with("output_validator/check.py", AT_LEAST)
                .with("data/test_group.yaml", "output_validator_args: [score.txt, '5']")
                .withCase("data/sample/1")
                .with("data/secret/a/test_group.yaml", "{max_score: 40, score_aggregation: sum}")
                .withCase("data/secret/a/1")
                .withCase("data/secret/a/2")
                .with("data/secret/a/2.yaml", "output_validator_args: [score_multiplier.txt, '0.5']")
                .with("data/secret/b/test_group.yaml", "{max_score: 60, score_aggregation: min}")
                .withCase("data/secret/b/1")
                .withCase("data/secret/b/2")
                .with("data/secret/b/2.yaml", "output_validator_args: []");

        assertThat(graded(ECHO)).isEqualTo("PA " + (5 + 10 + 5));
    }

    @Test
    void anInteractiveProblemNeedsNoAnswers() throws IOException {
        folder.with("problem.yaml", CURRENT + "type: pass-fail interactive\n")
                .with("statement/problem.en.md", "Double it.")
                .with("data/sample/1.interaction", "<1\n>2\n")
                .with("data/secret/1.in", "21\n")
                .with("submissions/accepted/a.py", "print(2 * int(input()))")
                .with("output_validator/talk.py", """
                        import sys
                        n = int(open(sys.argv[1]).read())
                        print(n, flush=True)
                        sys.exit(42 if sys.stdin.readline().strip() == str(2 * n) else 43)
                        """);

        assertThat(graded(ECHO)).isEqualTo("WA 0");
        assertThat(graded("print(2 * int(input()))")).isEqualTo("AC 100");
    }

    @Test
    void scriptsBuildAndRunAValidatorAndStayContained() throws IOException {
        Needs.programs("cc", "javac");
        var outside = folder.root.resolveSibling("escaped");
        folder.withCase("data/secret/1")
                .with("output_validator/code.c", "int main(int n, char **words) { return n == 2 ? 42 : 43; }")
                .with("output_validator/Seven.java", """
                        class Seven { public static void main(String[] a) throws Exception {
                            System.out.print(System.in.read() == '7' ? "yes" : ""); } }""")
                .with(
                        "output_validator/build",
                        "#!/bin/sh\r\necho >" + outside
                                + "\r\ncc code.c -o code && javac Seven.java && chmod +x code\r\n")
                .with("output_validator/run", """
                        here=$(dirname "$0")
                        python3 -c 'import json' || exit 1
                        "$here/code" $(java -cp "$here" Seven)
                        """);

        assertThat(graded("print(7)")).isEqualTo("AC 100");
        assertThat(graded(ECHO)).isEqualTo("WA 0");
        try (var judge = LocalJudge.open(JudgeOptions.defaults().trusting())) {
            assertThat(Files.exists(outside)).isEqualTo(judge.isolation().equals("none"));
        }
    }

    @ParameterizedTest
    @CsvSource({"exit 1", "true"})
    void aBuildScriptThatFailsOrMakesNothingIsTheJudgesFault(String script) throws IOException {
        folder.withCase("data/secret/1").with("output_validator/build", script);

        assertThat(graded(ECHO)).isEqualTo("JE null");
    }

    @Test
    void aFileStraightInIncludeGoesToEveryLanguage() throws IOException {
        folder.with("problem.yaml", CURRENT)
                .with("include/given.py", "FOUR = 4")
                .with("include/python3/more.py", "ONE = 1")
                .with("data/secret/1.in", "")
                .with("data/secret/1.ans", "5");

        assertThat(graded("import given, more\nprint(given.FOUR + more.ONE)")).isEqualTo("AC 100");
    }

    @Test
    void includesFilesArgumentsAndConstantsReachTheSubmission() throws IOException {
        folder.with("problem.yaml", CURRENT + "constants: {k: {value: 5, word: five}}\nlanguages: [python3]\n")
                .with("include/python3/__main__.py", "import sent\nprint({{k}}, sent.words())\n")
                .with("data/secret/test_group.yaml", "args: ['{{k.word}}']")
                .with("data/secret/1.in", "")
                .with("data/secret/1.files/extra.in", "six")
                .with("data/secret/1.ans", "5 five six");

        assertThat(graded("import sys\ndef words(): return sys.argv[1] + ' ' + open('extra.in').read()\n"))
                .isEqualTo("AC 100");
        assertThat(graded("sent.c", "int main(){}")).isEqualTo("NOT_GRADED null");
        assertThat(graded("#" + "x".repeat(129 << 10) + "\npass")).isEqualTo("CE 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            []                                            | Sí 1.0     | AC 100
            []                                            | SÍ 1.0     | WA 0
            [space_change_sensitive]                      | SÍ 1.0     | WA 0
            [space_change_sensitive, float_tolerance, .1] | Sí 1.05    | AC 100
            [space_change_sensitive, float_tolerance, .1] | Sí 1.5     | WA 0
            [space_change_sensitive, float_tolerance, .1] | Sí  1.05   | WA 0
            [space_change_sensitive, float_tolerance, .1] | Sí 1.0\\n | WA 0
            """)
    void theDefaultValidatorIsTheFormats(String arguments, String printed, String expected) throws IOException {
        folder.with("data/secret/test_group.yaml", "output_validator_args: " + arguments)
                .with("data/secret/1.in", "")
                .with("data/secret/1.ans", "sí 1.0\n");

        assertThat(graded("print('" + printed + "')")).isEqualTo(expected);
    }

    @Test
    void theTimeLimitIsInferredFromTheAcceptedSubmissionsThatRunAndPass() throws IOException {
        var spends = "import time\nwhile time.process_time() < %s: pass\n" + ECHO;
        folder.with("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_resolution: 0.5}")
                .withCase("data/secret/1")
                .with("submissions/accepted/quick.py", ECHO)
                .with("submissions/accepted/slow.py", spends.formatted(0.52))
                .with("submissions/accepted/exempt.py", spends.formatted(2))
                .with("submissions/accepted/other.hs", "main = interact id")
                .with("submissions/submissions.yaml", "accepted/exempt.py: {use_for_time_limit: false}");

        assertThat(folder.testSet().limits().time()).isEqualTo(Duration.ofMillis(1500));
        assertThat(folder.warnings).singleElement().asString().contains("it is 1.5 s", "accepted/slow.py");
    }
}
