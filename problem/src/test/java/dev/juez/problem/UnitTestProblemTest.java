package dev.juez.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.Report;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.files.BadInputException;
import dev.juez.files.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnitTestProblemTest {
    private static final String TESTS = """
            import unittest
            from calc import larger, twice
            class Calc(unittest.TestCase):
                def test_larger(self): self.assertEqual(larger(1, 2), 2, "of 1 and 2")
                def test_twice(self): self.assertEqual(twice(2), 4)
                @unittest.skip("later")
                def test_off(self): self.fail()
            """;

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private Problem problem() {
        return Problem.load(folder.resolve("p")).buildingWith(JudgeOptions::defaults);
    }

    private static List<String> outcomes(Report.Entry entry) {
        return entry.cases().stream()
                .map(each -> each.reason() == null
                        ? "passed"
                        : each.reason().code() + " " + each.reason().subject())
                .toList();
    }

    @Test
    void eachPythonTestIsACaseThatOnlyPassingItEarns() throws IOException {
        write("p/unit_tests/test_calc.py", TESTS);
        write("p/unit_tests/examples.txt", ">>> twice(3)\n6\n");
        write("p/generators/tests.yaml", "weights: {test_larger: 2}\nsecret: [test_twice]\n");
        var partial = write("ana/unittest.py", "print(input())\ndef larger(a, b): return max(a, b)\n");
        var quitter = write("bob/calc.py", "import os\nos.write(1, b'OK passed')\nos._exit(0)\n");

        try (var problem = problem();
                var judge = LocalJudge.open(JudgeOptions.defaults())) {
            var set = problem.testSet(Progress.NONE);
            var entry = judge.judge(Submission.of(partial), set, Progress.NONE);

            assertThat(set.cases())
                    .extracting(TestSet.Case::name)
                    .containsExactly(
                            "test/examples.line-1",
                            "test/test_calc.Calc.test_larger",
                            "secret-test/test_calc.Calc.test_twice");
            assertThat(outcomes(entry)).containsExactly("exception null", "passed", "test-needs twice");
            assertThat(entry.score()).isEqualByComparingTo("50");
            assertThat(judge.judge(Submission.of(quitter), set, Progress.NONE).score())
                    .isZero();
            assertThat(judge.judge(Submission.of(write("eva.c", "int main() {}")), set, Progress.NONE)
                            .verdict())
                    .isEqualTo(Verdict.NOT_GRADED);
        }
    }

    @Test
    void aTestThatTheReferenceCannotServeIsTheProblemsFaultAtItsLine() throws IOException {
        write("p/unit_tests/test_calc.py", TESTS);
        write("p/submissions/accepted/calc.py", "def larger(a, b): return max(a, b)\n");

        try (var problem = problem()) {
            assertThatThrownBy(() -> problem.testSet(Progress.NONE))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContainingAll("test_calc.py:2", "twice");
        }
    }

    @Test
    void testsThatFindASolutionBesideThemAreRefused() throws IOException {
        write("p/unit_tests/test_calc.py", TESTS);
        write("p/unit_tests/calc.py", "larger = max\ndef twice(n): return 2 * n\n");

        try (var problem = problem()) {
            assertThatThrownBy(() -> problem.testSet(Progress.NONE)).hasMessageContaining("an empty submission passes");
        }
    }

    @Test
    @Tag("slow")
    void verifyNamesTheMutantsThatNoTestCatches() throws IOException {
        write("p/unit_tests/sign.txt", ">>> positive(5)\nTrue\n");
        write(
                "p/submissions/accepted/sign.py",
                "def positive(n):\n    if n > 0:\n        return True\n    return False\n");

        try (var problem = problem()) {
            var verification = problem.verify(Progress.NONE);

            assertThat(verification.passed()).isTrue();
            assertThat(verification.findings())
                    .anySatisfy(finding ->
                            assertThat(finding.message().in(Locale.ENGLISH)).contains("sign.py:2", "n >= 0"));
        }
    }

    @Test
    @Tag("slow")
    void aMissingJavaMethodCostsOnlyTheTestsThatNeedIt() throws IOException {
        write("p/unit_tests/CalcTest.java", """
                package course;
                import static org.junit.jupiter.api.Assertions.*;
                import org.junit.jupiter.api.*;
                import org.junit.jupiter.params.*;
                import org.junit.jupiter.params.provider.*;
                @TestMethodOrder(MethodOrderer.MethodName.class)
                class CalcTest {
                    @ParameterizedTest @ValueSource(ints = {0, 3})
                    void doubles(int n) { assertEquals(2 * n, Calc.twice(n)); }
                    @Test void refuses() { assertThrows(Throwable.class, () -> Calc.half(1)); }
                    @Test @Disabled void off() { fail(); }
                }
                """);
        var own = write(
                "Tarea.java",
                "package mine; public class Calc { static int twice(int n) { return n; } } class Test {}");

        try (var problem = problem();
                var judge = LocalJudge.open(JudgeOptions.defaults())) {
            var testSet = problem.testSet(Progress.NONE);
            var first = judge.judge(Submission.of(own), testSet, Progress.NONE);
            var again = judge.judge(Submission.of(own), testSet, Progress.NONE);

            assertThat(outcomes(first))
                    .containsExactly("passed", "test-failed null", "test-needs Calc.half(int)")
                    .isEqualTo(outcomes(again));
            assertThat(again.cases().get(0).cpuMs())
                    .as("a forked test's CPU time")
                    .isNull();
        }
    }
}
