package dev.juez.cli;

import static dev.juez.cli.CommandRun.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Report;
import dev.juez.testing.Checkout;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples of the setter's pages on ready checkers and on the rarer kinds of problem. */
@Tag("slow")
class ProblemKindsGuideTest {
    private static final Pattern FILE = Pattern.compile("(?s)`([^`\\n]+)`:\n\n```\n(.*?)```");

    @TempDir
    Path folder;

    @BeforeEach
    void writeTheExamples() throws IOException {
        Needs.programs("python3");
        for (var page : List.of("ready-checkers", "other-kinds")) {
            var files = filesIn(page + ".md");
            assertThat(filesIn(page + ".es.md")).isEqualTo(files);
            for (var file : files.entrySet()) {
                write(folder.resolve(file.getKey()), file.getValue());
            }
        }
    }

    private static Map<String, String> filesIn(String page) throws IOException {
        return FILE.matcher(Files.readString(Checkout.path("docs/setter/" + page)))
                .results()
                .collect(Collectors.toMap(each -> each.group(1), each -> each.group(2)));
    }

    /** Each entry's student, verdict and reason's code. */
    private List<String> grade(String problem, String work) {
        var json = folder.resolve("report.json");
        var run = CommandRun.of("grade", folder.resolve(problem), folder.resolve(work), "--json", json);
        assertThat(json).as(run.err()).exists();
        return Report.read(json).submissions().stream()
                .map(each -> each.student() + " " + each.verdict()
                        + (each.reason() == null ? "" : " " + each.reason().code()))
                .toList();
    }

    private void zip(String name, String entry, String text) throws IOException {
        try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            zip.putNextEntry(new ZipEntry(entry));
            zip.write(text.getBytes(UTF_8));
        }
    }

    @Test
    void readyCheckersGradeAndListedOutputsAreVerified() throws IOException {
        assertThat(grade("divisors", "ana.py")).containsExactly("ana AC");
        assertThat(CommandRun.of("verify", folder.resolve("divisors")).out()).doesNotContain("twice");

        Files.move(folder.resolve("divisors/data/invalid_output"), folder.resolve("divisors/data/valid_output"));

        assertThat(CommandRun.of("verify", folder.resolve("divisors")).out().replaceAll("\\s+", " "))
                .contains("twice.out is listed as right, and is rejected: line 2: `3` is extra");
    }

    @Test
    void outputsAreGradedAloneOrInADownload() throws IOException {
        zip("eva.zip", "eva/output_001.txt", "7 13\r\n");
        assertThat(grade("factor", "eva")).containsExactly("eva AC");
        assertThat(grade("factor", "eva.zip")).containsExactly("eva AC");
        write(folder.resolve("factor/submissions/accepted/mine/1.out"), "7 13\n");
        assertThat(CommandRun.of("verify", folder.resolve("factor")).out()).containsPattern("accepted/mine +AC");

        write(folder.resolve("factor/data/secret/2.in"), "6\n");
        write(folder.resolve("factor/data/secret/2.ans"), "2 3\n");
        for (var student : List.of("Ana", "Beto", "Caro", "Dani")) {
            write(folder.resolve("class/" + student + "/1.out"), "7 13\n");
        }
        write(folder.resolve("class/Ana/solve.py"), "print(1)\n");
        zip("class/Ana/rest.zip", "02.txt", "2 3\n");
        write(folder.resolve("class/Caro/second.out"), "2 3\n");
        write(folder.resolve("class/Dani/01.txt"), "1 91\n");
        write(folder.resolve("class/Eva/solve.py"), "print(1)\n");

        assertThat(grade("factor", "class"))
                .containsExactlyInAnyOrder(
                        "Ana AC",
                        "Beto WA output-not-sent",
                        "Caro NOT_GRADED output-of-no-case",
                        "Dani NOT_GRADED several-outputs",
                        "Eva NOT_GRADED no-outputs");
    }

    @Test
    void aProgramKeepsNothingBetweenPasses() throws IOException {
        write(folder.resolve("class/luis.py"), Files.readString(folder.resolve("luis.py")));
        write(folder.resolve("class/memo.py"), """
                import os
                step, value = input().split()
                if step == "encode":
                    with open("kept", "w") as kept:
                        kept.write(value)
                print(open("kept").read() if step == "decode" and os.path.exists("kept") else 0)
                """);

        assertThat(grade("relay", "class")).containsExactly("luis AC", "memo WA rejected");
        assertThat(CommandRun.of("grade", folder.resolve("relay"), folder.resolve("class/memo.py"))
                        .out())
                .contains("pass 2: ");
    }

    @Test
    void passesMayBeInteractiveAndAreCounted() throws IOException {
        write(folder.resolve("relay/problem.yaml"), "type: [multi-pass, interactive]\nlimits: {time_limit: 5}\n");
        var validator = folder.resolve("relay/output_validator/check.py");
        var talking = Files.readString(validator).replace("output = ", "print(step, value, flush=True)\noutput = ");
        write(validator, talking);
        assertThat(grade("relay", "luis.py")).containsExactly("luis AC");

        write(validator, talking.replace("decode {output}", "encode 1"));
        assertThat(grade("relay", "luis.py")).containsExactly("luis JE too-many-passes");
    }

    @Test
    void anExportKeepsTheKindOrRefusesItByName() {
        Map.of("factor", "submit-answer", "relay", "multi-pass").forEach((problem, kind) -> {
            var zip = folder.resolve(problem + ".zip");
            assertThat(CommandRun.of("export", folder.resolve(problem), "--format", "dmoj", "--out", zip)
                            .err())
                    .contains(kind);
            assertThat(CommandRun.of("export", folder.resolve(problem), "--format", "icpc", "--out", zip)
                            .exit())
                    .isZero();
        });

        assertThat(grade("factor.zip", "eva")).containsExactly("eva AC");
        assertThat(grade("relay.zip", "luis.py")).containsExactly("luis AC");
    }
}
