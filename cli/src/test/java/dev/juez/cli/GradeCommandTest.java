package dev.juez.cli;

import static dev.juez.cli.CommandRun.shellProgram;
import static dev.juez.cli.CommandRun.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Report;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradeCommandTest {
    private static final String DOUBLES = "print(2 * int(input()))\n";

    @TempDir
    Path folder;

    private Path cases;

    @BeforeEach
    void writeCases() throws IOException {
        Needs.programs("python3");
        cases = folder.resolve("problems/doble");
        for (int n : List.of(0, 2, 10)) {
            write(cases.resolve(n + ".in"), n + "\n");
            write(cases.resolve(n + ".out"), 2 * n + "\n");
        }
    }

    @Test
    void aFolderOfProgramsGivesATableAndAReport() throws IOException {
        write(folder.resolve("class/ana.py"), DOUBLES);
        write(folder.resolve("class/beto.py"), "print(int(input()) ** 2)\n");
        write(folder.resolve("class/caro.pdf"), "%PDF-1.4");
        var json = folder.resolve("out/report.json");

        var run = CommandRun.of("grade", cases, folder.resolve("class"), "--json", json);

        assertThat(run.exit()).isZero();
        assertThat(run.out())
                .containsPattern("ana.py +AC +100/100 +\\d+ ms.*\n")
                .containsPattern("beto.py +WA +66.67/100 +\\d+ ms .*10: line 1: expected 20, found 100\n")
                .containsPattern("caro.pdf +NOT_GRADED +- .*not a program");
        assertThat(run.err()).isEmpty();
        assertThat(Report.read(json).submissions())
                .extracting(Report.Entry::student)
                .containsExactly("ana", "beto", "caro");
    }

    @Test
    void optionsChangeTheRulesAndTheExitCode() throws IOException {
        var program = write(folder.resolve("real.sh"), shellProgram("n", "$((2 * n)).0"));

        var strict = CommandRun.of("grade", cases, program, "--require-accepted", "--compare", "strict");
        var tolerant = CommandRun.of(
                "grade",
                cases,
                program,
                "--require-accepted",
                "--compare",
                "tolerance=1e-6",
                "--time-limit",
                "2.5",
                "--json",
                "-");

        assertThat(strict.exit()).isEqualTo(1);
        assertThat(strict.out()).contains("Failing case");
        assertThat(tolerant.exit()).isZero();
        var report = Report.read(write(folder.resolve("report.json"), tolerant.out()));
        assertThat(report.problems().get(0).timeLimitMs()).isEqualTo(2500);
    }

    @Test
    void eachFileIsMatchedToItsProblemOrListedAsNotGraded() throws IOException {
        write(folder.resolve("problems/eco/1.in"), "1\n");
        write(folder.resolve("problems/eco/1.ans"), "1\n");
        write(folder.resolve("class/ana/Doble.py"), DOUBLES);
        write(folder.resolve("class/eco/beto.py"), "print(input())\n");
        write(folder.resolve("class/zoe.py"), "print(7)");
        var json = folder.resolve("report.json");

        var run = CommandRun.of("grade", folder.resolve("problems"), folder.resolve("class"), "--json", json);

        assertThat(Report.read(json).submissions())
                .extracting(entry -> entry.student() + " " + entry.problem() + " " + entry.verdict())
                .containsExactly("ana doble AC", "beto eco AC", "zoe  NOT_GRADED");
        assertThat(run.out()).contains("zoe.py: it names no problem", "doble, eco", "--map");
    }

    @Test
    void onlyATerminalGetsColourAndNeverFromAUsersText() throws IOException {
        var program = write(folder.resolve("a\033[2J.sh"), shellProgram("n", "'\033[2J'"));

        var piped = CommandRun.of("grade", cases, program);
        var terminal = CommandRun.withEnvironment(Map.of(), "out,err", "grade", cases, program);
        var plain = CommandRun.withEnvironment(Map.of("NO_COLOR", "1"), "out,err", "grade", cases, program);

        assertThat(piped.out() + piped.err() + plain.out()).doesNotContain("\033", "\r");
        assertThat(terminal.out()).contains("\033[31mWA").doesNotContain("\033[2J");
        assertThat(terminal.err()).contains("100%").endsWith("\r\033[K");
    }

    @Test
    void aMissingAnswerStopsEverythingWithOneMessage() throws IOException {
        Files.delete(cases.resolve("2.out"));
        var json = folder.resolve("report.json");

        var run = CommandRun.of("grade", cases, write(folder.resolve("ana.py"), DOUBLES), "--json", json);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains("2.in: this case has no answer");
        assertThat(json).doesNotExist();
    }

    @Test
    void theReportNeverReplacesAProgram() throws IOException {
        var ana = write(folder.resolve("ana.py"), DOUBLES);

        assertThat(CommandRun.of("grade", cases, "--json", ana, ana).exit()).isEqualTo(2);
        assertThat(ana).hasContent(DOUBLES);
    }

    @Test
    void aSecondGradingSaysWhatCameFromTheCacheUnlessToldToUseNone() throws IOException {
        var ana = write(folder.resolve("ana.py"), DOUBLES);
        var environment = Map.of("HOME", folder.toString());

        assertThat(CommandRun.withEnvironment(environment, "", "grade", cases, ana, "--no-cache")
                        .exit())
                .isZero();
        assertThat(folder.resolve(".cache")).doesNotExist();
        assertThat(CommandRun.withEnvironment(environment, "", "grade", cases, ana)
                        .out())
                .doesNotContain("cache");
        assertThat(CommandRun.withEnvironment(environment, "", "grade", cases, ana)
                        .out())
                .contains("From the cache: 1 compilation, 3 of 3 cases.");
        assertThat(CommandRun.withEnvironment(environment, "", "grade", cases, ana, "--no-cache")
                        .out())
                .doesNotContain("cache");
    }
}
