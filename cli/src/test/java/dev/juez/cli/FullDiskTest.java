package dev.juez.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.cli.output.OutputChecksums;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs juez in its own JVM, with no home folder, on disks that are full, read-only or mounted noexec. */
class FullDiskTest {
    @TempDir
    Path folder;

    private Path disk;

    @BeforeEach
    void writeProblem() throws IOException {
        Needs.programs("sh");
        disk = Files.createDirectory(folder.resolve("disk"));
        CommandRun.write(folder.resolve("p/problem.yaml"), "limits: {time_limit: 1}\n");
        CommandRun.write(folder.resolve("p/data/secret/1.in"), "1 ".repeat(10_000));
        CommandRun.write(folder.resolve("p/data/secret/1.ans"), "4\n");
        CommandRun.write(folder.resolve("ana"), "#!/bin/sh\necho 4\n");
        assertThat(CommandRun.of("export", folder.resolve("p"), "--format=icpc", "--out", folder.resolve("p.zip"))
                        .exit())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            size=4k | disk | import ~/p.zip ~/q                   | ~/disk: the disk is full      | set TMPDIR
            size=4k | disk | grade ~/p ~/ana --lang=es            | ~/disk está lleno             | TMPDIR
            noexec  | disk | grade ~/p ~/ana                      | ~/disk allows no program      | Set TMPDIR
            size=4k | .    | import ~/p.zip ~/disk/q --lang=es    | ~/disk/q: el disco está lleno | Libera espacio
            ro      | disk | import ~/p.zip ~/q                   | ~/disk: that disk is read-only | set TMPDIR
            """)
    void theMessageNamesTheDiskAtFaultAndTheRemedy(
            String mount, String temporary, String command, String cause, String remedy)
            throws IOException, InterruptedException {
        var arguments = Stream.of(command.split(" "))
                .map(word -> word.replace("~", folder.toString()))
                .toArray();
        var run = CommandRun.inOwnJvm(
                Needs.smallDiskPrefix(disk, mount),
                List.of("-Djava.io.tmpdir=" + folder.resolve(temporary)),
                arguments);
        assertThat(run.err())
                .contains(cause.replace("~", folder.toString()), remedy)
                .doesNotContain("--no-sandbox");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(folder.toFile().list()).containsOnly("disk", "p", "p.zip", "ana", OutputChecksums.FILE_NAME);
    }

    @Test
    void aTimeLimitIsNotInferredFromARunThatAFullDiskSpoilt() throws IOException, InterruptedException {
        CommandRun.write(folder.resolve("p/problem.yaml"), "problem_format_version: 2025-09\n");
        Needs.programs("python3");
        CommandRun.write(folder.resolve("p/submissions/accepted/a.py"), "exit(1)");
        var run = CommandRun.inOwnJvm(
                Needs.smallDiskPrefix(disk, "size=3m"),
                List.of("-Djava.io.tmpdir=" + disk),
                "grade",
                folder.resolve("p"),
                folder.resolve("ana"));
        assertThat(run.err()).contains("the disk of the temporary folder is full");
        assertThat(run.exit()).isEqualTo(2);
    }

    @Test
    void aTableLostToAFullDiskIsAnErrorAndTheGradesAreStillSaved() throws IOException, InterruptedException {
        Needs.that(Files.exists(Path.of("/dev/full")), "there is no /dev/full");
        var grades = folder.resolve("grades.csv");
        var through = List.of("sh", "-c", "exec \"$@\" >/dev/full", "sh");
        var run = CommandRun.inOwnJvm(
                through, List.of(), "grade", folder.resolve("p"), folder.resolve("ana"), "--csv", grades);
        assertThat(run.err()).contains("standard output is cut short");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(grades).content().contains("100");
    }
}
