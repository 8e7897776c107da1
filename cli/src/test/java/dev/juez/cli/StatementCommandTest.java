package dev.juez.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipFile;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatementCommandTest {
    @TempDir
    Path folder;

    private Path problem;

    @BeforeEach
    void writeProblem() throws IOException {
        problem = folder.resolve("sum");
        write("generators/input.spec", "N: 1..1000\na: N of -10^9..10^9\n");
        write("problem.yaml", "name: Sum\nlimits: {time_limit: 2}\n");
        for (var name : List.of("data/sample/1", "data/secret/1")) {
            write(name + ".in", "2\n3 4\n");
            write(name + ".ans", "7\n");
        }
    }

    private void write(String name, String text) throws IOException {
        CommandRun.write(problem.resolve(name), text);
    }

    private String html(String language) throws IOException {
        var run = CommandRun.of("statement", problem, "--lang", language, "--out", folder.resolve("sum.html"));
        assertThat(run.exit()).as(run.err()).isZero();
        return Files.readString(folder.resolve("sum.html")).replace('\u00A0', ' ');
    }

    @ParameterizedTest
    @CsvSource({
        "statement.md,en,Limits,Time limit: 2 seconds",
        "statement.es.md,es,Límites,Límite de tiempo: 2 segundos"
    })
    void theManualsStatementGetsItsLimitsInTheSheetAndInAnExport(
            String page, String language, String heading, String time) throws IOException {
        var manual = Files.readString(Checkout.path("docs/setter/" + page));
        write("statement/problem." + language + ".md", manual.split("```(markdown)?\n", -1)[1]);
        var zip = folder.resolve("sum.zip");
        CommandRun.of("export", problem, "--format", "icpc", "--out", zip);

        assertThat(html(language))
                .containsSubsequence(time, " 1000 ", "data:image/png", heading, "1 ≤ <i>N</i> ≤ 1000", "2\n3 4");
        try (var exported = new ZipFile(zip.toFile())) {
            var entry = exported.stream()
                    .filter(each -> each.getName().endsWith(language + ".md"))
                    .findFirst()
                    .orElseThrow();
            assertThat(exported.getInputStream(entry))
                    .asString(UTF_8)
                    .contains("## " + heading)
                    .doesNotContain("N.max");
        }
    }

    @Test
    void htmlStaysTextAndADialogueKeepsItsTurns() throws IOException {
        write("statement/problem.en.md", "<script>alert(1)</script> x<sup>2</sup> [a](javascript:alert(1))");
        write("data/sample/1.interaction", "<10\n>? 5\n>? 6\n<less\n");

        assertThat(html("en"))
                .containsSubsequence(
                        "&lt;script&gt;",
                        "x<sup>2</sup>",
                        "The judge writes",
                        "10",
                        "<td></td><td><pre><code>? 5\n? 6",
                        "less")
                .doesNotContain("<script", "javascript:", "3 4");
    }

    @ParameterizedTest
    @CsvSource({
        "$\\nosuch{x}$,cannot be drawn",
        "$x^{2$,cannot be drawn",
        "![](../../outside.png),is not in the problem"
    })
    void whatCannotBeShownIsAnErrorAtItsLine(String line, String reason) throws IOException {
        CommandRun.write(folder.resolve("outside.png"), "");
        write("statement/problem.en.md", "Add.\n\n" + line);

        var run = CommandRun.of("statement", problem, "--out", folder.resolve("sum.pdf"));

        assertThat(run.err()).contains("problem.en.md:3", reason);
        assertThat(folder.resolve("sum.pdf")).doesNotExist();
    }

    @Test
    void verifyPointsAtALimitThatTheSpecContradicts() throws IOException {
        write("statement/problem.en.md", "Add.\n\n1 ≤ N ≤ 100");

        assertThat(CommandRun.of("verify", problem).out()).contains("problem.en.md:3: the statement says N ≤ 100,");
    }

    @Test
    void aContestsBookletHasItsTitleLettersAndStatementsInTheLanguageAskedFor() throws IOException {
        write("statement/problem.de.md", "Addiere.");
        write("statement/problem.en.md", "Add them.");
        CommandRun.write(folder.resolve("contest.yaml"), "title: {de: Herbst, en: Autumn}\nproblems: {P1: sum}\n");
        var out = folder.resolve("all.html");

        var run = CommandRun.of("statement", folder, "--lang", "en", "--out", out);

        assertThat(run.err()).doesNotContain("has no statement");
        assertThat(out).content(UTF_8).containsSubsequence("lang=\"en\"", "<h1>Autumn", "Problem P1", "Add them.");
    }

    @Test
    void anExportedStatementHasTheDialogueAndNotTheInteractorsInput() throws IOException {
        write("problem.yaml", "type: interactive\n");
        write("output_validator/judge.py", "exit(42)\n");
        write("statement/problem.en.md", "Guess.");
        write("data/sample/1.interaction", "<10\n>? 5\n");
        var zip = folder.resolve("sum.zip");

        var run = CommandRun.of("export", problem, "--format", "dmoj", "--out", zip);

        assertThat(run.exit()).as(run.err()).isZero();
        try (var exported = new ZipFile(zip.toFile())) {
            var entry = exported.stream()
                    .filter(each -> each.getName().endsWith(".md"))
                    .findFirst()
                    .orElseThrow();
            assertThat(exported.getInputStream(entry))
                    .asString(UTF_8)
                    .contains("<10\n>? 5\n")
                    .doesNotContain("3 4");
        }
    }

    @Test
    void aBookletHasACoverAndPageNumbers() throws IOException {
        write("statement/problem.es.md", "¿Cuánto suman, señora?");
        var out = folder.resolve("all.pdf");

        CommandRun.of("statement", problem, problem, "--title", "Otoño", "--lang", "es", "--out", out);

        try (var pdf = Loader.loadPDF(out.toFile())) {
            assertThat(new PDFTextStripper().getText(pdf))
                    .contains("Otoño", "2 problemas", "Problema B", "¿Cuánto suman, señora?", "≤", "3 / 3");
        }
    }
}
