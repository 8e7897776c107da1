package dev.juez.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.TestSet;
import dev.juez.files.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandoutTest {
    @TempDir
    Path temporary;

    private ProblemFixture problem() {
        return new ProblemFixture(temporary.resolve("sum"));
    }

    private Path zip() {
        return temporary.resolve("students.zip");
    }

    private Map<String, String> handOut(ProblemFixture problem) throws IOException {
        problem.load().writeHandout(zip(), Locale.forLanguageTag("es"), problem);
        var files = new TreeMap<String, String>();
        try (var zip = new ZipInputStream(Files.newInputStream(zip()))) {
            for (var entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        assertThat(files.toString()).doesNotContain("SECRET");
        return files;
    }

    private TestSet readBack() {
        return Problem.load(zip()).testSet(Progress.NONE);
    }

    @Test
    void hasTheSamplesAndTheStarterButNoSolutionByLinkOrCopy() throws IOException {
        var problem = problem()
                .withCase("data/sample/a")
                .with("data/secret/b.in", "SECRET\n")
                .with("data/secret/b.ans", "SECRET\n")
                .with(
                        "generators/tests.yaml",
                        "# SECRET\ncompare: {tolerance: 0.01}\nrules: {forbid: [sort, {call: max, cost: 5}]}\n")
                .with("notes.txt", "SECRET")
                .with("statement/problem.es.md", "Suma. <!-- SECRET -->\n\n<!-- SECRET -->\n")
                .with("statement/editorial.md", "SECRET")
                .with("submissions/accepted/right.py", "print('SECRET')\n")
                .with("starter/copy.py", "print( 'SECRET' )")
                .with("starter/commented.py", "# To do\nprint('SECRET')  # here\n")
                .with("starter/main.py.bak", "print('SECRET', 1)")
                .with("starter/#main.py#", "print('SECRET', 2)")
                .with("starter/right.txt", "print('SECRET')")
                .with("starter/main.py", "print(0)\n");
        Files.createSymbolicLink(problem.root.resolve("starter/data.txt"), Path.of("../data/secret/b.in"));
        Files.createSymbolicLink(problem.root.resolve("attachments"), Path.of("data/secret"));
        var files = handOut(problem);
        assertThat(files).containsKeys("sum/starter/main.py", "sum/enunciado.html", "sum/enunciado.pdf");
        assertThat(files.get("sum/LEEME.txt")).contains("juez grade . starter/main.py --no-sandbox");
        var set = readBack();
        var whole = problem.testSet();
        assertThat(set.maxScore()).isEqualByComparingTo("100");
        assertThat(set.cases())
                .singleElement()
                .extracting(TestSet.Case::comparison)
                .isEqualTo(whole.cases().get(0).comparison());
        assertThat(set.setup().exercise().rules())
                .isEqualTo(whole.setup().exercise().rules());
        assertThat(Problem.findIn(temporary)).extracting(Problem::path).containsExactly(problem.root);
    }

    @Test
    void aFunctionKeepsItsExamplesAndLosesItsCalls() throws IOException {
        handOut(problem().with("generators/tests.yaml", """
                function: initials(name) -> string
                examples:
                  - initials("Ana Ruiz") -> "AR"
                calls:
                  - initials("SECRET") -> "S"
                """));
        assertThat(readBack().cases()).extracting(TestSet.Case::name).containsExactly("sample/example-1");
    }

    @Test
    void secretUnitTestsAreCutOutWithWhatOnlyTheyUse() throws IOException {
        var files = handOut(problem()
                .with("generators/tests.yaml", "secret: [test_hard]\n")
                .with("unit_tests/hard.txt", "SECRET")
                .with("unit_tests/shared.py", "LIMIT = 3\n")
                .with("unit_tests/test_sum.py", """
                        '''The hard test uses SECRET.'''
                        import unittest
                        import shared
                        from total import total
                        EASY = [1, 2]
                        HARD = ["SECRET", "hard.txt"]
                        def hard_values():
                            return HARD
                        class SumTest(unittest.TestCase):
                            def test_easy(self):
                                "Unlike SECRET."
                                self.assertEqual(total(EASY), 3)
                            # SECRET
                            def test_hard(self):
                                self.assertEqual(total(EASY), hard_values())
                        """));
        assertThat(files.get("sum/unit_tests/test_sum.py"))
                .contains("EASY = ", "test_easy")
                .doesNotContain("hard");
        assertThat(files).containsKey("sum/unit_tests/shared.py");
    }

    @Test
    void aProblemWithNoSampleIsRefused() throws IOException {
        var problem = problem().withCase("data/secret/a");
        assertThatThrownBy(() -> handOut(problem)).hasMessageContaining("no sample");
        assertThat(zip()).doesNotExist();
    }
}
