package dev.juez.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Needs;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SetupTest {
    private GradingFixture fixture;

    @BeforeEach
    void createFixture(@TempDir Path folder) {
        Needs.programs("python3", "gcc");
        fixture = new GradingFixture(folder);
    }

    private String grade(String name, String source, Setup setup) {
        return GradingFixture.verdictAndMessage(
                fixture.grade(fixture.write("in/" + name, source), fixture.sum().withSetup(setup)));
    }

    private static Setup supplying(String language, Code code, String name) {
        return new Setup(
                Optional.empty(),
                Map.of(language, new Setup.Supplied(code, name)),
                List.of(),
                Optional.empty(),
                Optional.empty(),
                false,
                Exercise.PROGRAM);
    }

    @Test
    void aGraderAndItsHeaderAreCompiledWithTheSubmission() {
        fixture.write("c/suma.h", "int suma(int, int);");
        var grader = fixture.write(
                "c/main.c", "#include <stdio.h>\n#include \"suma.h\"\nint main() { printf(\"%d\", suma(1, 3)); }");
        var setup = supplying("c", Code.of(grader), "");

        assertThat(grade("main.c", "#include \"suma.h\"\nint suma(int a, int b) { return a + b; }", setup))
                .isEqualTo("AC");
        assertThat(grade("a.c", "#include <suma.h>\nint suma(int a, int b) { return a + b; }", setup))
                .isEqualTo("AC");
        assertThat(grade("b.c", "int suma(int a, int b) { return a + ; }", setup))
                .startsWith("CE")
                .contains("b.c");
    }

    @Test
    void aDriverFindsTheSubmissionByItsNameAndDataInItsFolder() {
        var code = Code.of(fixture.write("py/grader.py", "import suma\nprint(suma.f(int(open('data.txt').read())))"))
                .with("data.txt", fixture.write("data.txt", "3"));

        assertThat(grade("mi tarea.py", "def f(n):\n    return n + 1", supplying(Setup.ANY_LANGUAGE, code, "suma.py")))
                .isEqualTo("AC");
    }

    @Test
    void requiredFilesReplaceTheStandardStreams() {
        var setup = Setup.PLAIN.with(new Setup.Streams("input.txt", "output.txt", true));

        assertThat(grade(
                        "a.py",
                        "print(sum(map(int, open('input.txt').read().split())), file=open('output.txt', 'w'))",
                        setup))
                .isEqualTo("AC");
        assertThat(grade("b.py", "print(4)", setup)).startsWith("WA it did not write the file output.txt");
    }

    @Test
    void casesWithEqualInputsAreRunApartIfTheirArgumentsOrFilesDiffer() {
        var plain = fixture.testCase("1", "", "a b\n");
        var files = Map.of("f", fixture.write("f", "b"));
        var set = GradingFixture.setOf(
                new TestSet.Case(
                        "1", plain.input(), plain.answer(), Comparison.DEFAULT, BigDecimal.ONE, List.of("a"), files),
                new TestSet.Case(
                        "2", plain.input(), plain.answer(), Comparison.DEFAULT, BigDecimal.ONE, List.of("x"), files));

        var entry = fixture.grade(fixture.write("a.py", "import sys\nprint(sys.argv[1], open('f').read())"), set);

        assertThat(entry.cases()).extracting(Report.CaseResult::verdict).containsExactly(Verdict.AC, Verdict.WA);
    }

    @Test
    void languagesSizeAndTotalTimeAreHeld() {
        var strict = new Setup(
                Optional.empty(),
                Map.of(),
                List.of("python"),
                Optional.of(1024L),
                Optional.of(Duration.ofMillis(1)),
                false,
                Exercise.PROGRAM);
        var twice = GradingFixture.setOf(fixture.testCase("1", "1", "4"), fixture.testCase("2", "2", "4"))
                .withSetup(strict);

        assertThat(grade("a.c", "int main() {}", strict)).isEqualTo("NOT_GRADED the problem allows only python");
        assertThat(grade("a.py", "#".repeat(2000), strict)).startsWith("CE the source is larger");
        assertThat(fixture.grade(fixture.write("b.py", "print(4)"), twice).cases())
                .extracting(Report.CaseResult::verdict)
                .containsExactly(Verdict.AC, Verdict.TLE);
    }
}
