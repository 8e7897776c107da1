package dev.juez.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Verdict;
import dev.juez.files.Progress;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The workflows on packages that were written for other judges. */
class OtherJudgesPackagesTest {
    private static final String ECHO = "print(input())\n";

    private ProblemFixture folder;

    @BeforeEach
    void makeFolder(@TempDir Path temporary) {
        Needs.programs("python3");
        folder = new ProblemFixture(temporary.resolve("p"));
    }

    @Test
    void verifyHoldsALegacyPackageToItsOwnValidatorsAndComments() throws IOException {
        folder.with("problem.yaml", "author: A\nlimits: {time_limit: 5}")
                .with("problem_statement/problem.tex", "\\problemname{Echo}")
                .with("data/testdata.yaml", "input_validator_flags: most 5")
                .with("input_format_validators/bound/run", "read n; [ \"$n\" -le \"$2\" ] && exit 42; exit 43")
                .with("input_format_validators/other.hs", "main = return ()")
                .withCase("data/secret/1")
                .with("data/secret/2.in", "9\n")
                .with("data/secret/2.ans", "9\n")
                .with("submissions/accepted/a.py", ECHO)
                .with("submissions/accepted/old.py", "print raw_input()\n")
                .with("submissions/mixed/either.py", "# @EXPECTED_RESULTS@: CORRECT, WRONG-ANSWER\nprint(1)")
                .with("submissions/mixed/broken.py", "# @EXPECTED_RESULTS@: COMPILER-ERROR\nprint((")
                .with("submissions/mixed/lies.py", "# @EXPECTED_RESULTS@: TIMELIMIT\nprint(1)");

        assertThat(folder.verify().findings())
                .filteredOn(finding -> finding.severity() == Verification.Severity.ERROR)
                .extracting(finding -> finding.message().toString())
                .satisfiesExactly(
                        first -> assertThat(first).contains("2.in", "bound"),
                        second -> assertThat(second).contains("lies.py", "@EXPECTED_RESULTS@"));
    }

    @Test
    void equalInputsAreDuplicatesOnlyWithinOneLegacyGroup() throws IOException {
        folder.with("problem.yaml", "{problem_format_version: legacy, type: scoring}")
                .withCase("data/secret/a/1")
                .withCase("data/secret/b/1")
                .withCase("data/secret/b/2");

        assertThat(folder.validate().account().orElseThrow().duplicates())
                .containsExactly(List.of("data/secret/b/1.in", "data/secret/b/2.in"));
    }

    @Test
    void equalInputsWithOtherArgumentsAreNoDuplicates() throws IOException {
        folder.with("problem.yaml", "{problem_format_version: 2025-09, limits: {time_limit: 1}}")
                .withCase("data/secret/1")
                .withCase("data/secret/2")
                .withCase("data/secret/3")
                .with("data/secret/3.yaml", "args: [fast]");

        assertThat(DoublingProblem.findingsOf(folder.verify(), Verification.Severity.WARNING))
                .contains("duplicates: These inputs are the same: data/secret/1.in, data/secret/2.in. Keep one.");
    }

    @Test
    void anInteractiveProblemNeedsNoAnswers() throws IOException {
        folder.with(
                        "problem.yaml",
                        "problem_format_version: 2025-09\nlimits: {time_limit: 5}\ntype: pass-fail interactive\n")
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

        var verification = folder.verify();
        assertThat(verification.findings()).noneMatch(finding -> finding.severity() == Verification.Severity.ERROR);
        assertThat(verification.programs())
                .extracting(Verification.Example::verdict)
                .containsExactly(Verdict.AC);
    }

    @Test
    void verifyRunsThePolygonSolutionsOfAPackageGivenByARelativePath() throws IOException {
        folder.with("tests/1", "1\n").with("solutions/main.py", ECHO).with("problem.xml", """
                <problem><judging><testset name="tests">
                <time-limit>1500</time-limit><memory-limit>67108864</memory-limit><tests><test/></tests>
                <input-path-pattern>tests/%d</input-path-pattern><answer-path-pattern>tests/%d.a</answer-path-pattern>
                </testset></judging>
                <assets><solutions><solution tag="main"><source path="solutions/main.py"/></solution></solutions></assets>
                </problem>""");

        try (var relative = Problem.load(Path.of("").toAbsolutePath().relativize(folder.root))) {
            assertThat(relative.verify(Progress.NONE).toString()).contains("accepted/main.py");
        }
    }
}
