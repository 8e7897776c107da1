package dev.juez.checker.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Isolation;
import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LocalJudge;
import dev.juez.files.BadInputException;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a contained program cannot do. */
class ContainmentTest {
    private static Path executable;

    @TempDir
    Path folder;

    @BeforeAll
    static void compile(@TempDir Path shared) throws Exception {
        executable = ProbeProgram.compile("probe", shared);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, Integer.MAX_VALUE})
    void nothingForbiddenIsAllowedOnAnyVersionOfLandlock(int version) throws Exception {
        try (var probeProgram =
                ProbeProgram.contained(Files.copy(executable, folder.resolve("probe")), folder, version)) {
            assertThat(ForbiddenActions.allowed(probeProgram, folder, false)).isEmpty();
            assertThat(ForbiddenActions.allowed(probeProgram, folder, true)).isEmpty();
        }
    }

    @Test
    void theSameHoldsForAnOrdinaryUser() throws Exception {
        ProbeProgram.contained(executable, folder, 1).close();
        var command = new ArrayList<String>();
        if (System.getProperty("user.name").equals("root")) {
            Needs.programs("setpriv");
            command.addAll(List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"));
        }
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
        var copy = Files.copy(executable, folder.resolve("probe"));
        command.addAll(java(classesReadableByAll(), ForbiddenActions.class, copy, folder, 1, Integer.MAX_VALUE));
        var attempts = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        assertThat(attempts.getInputStream()).hasContent("[] []\n[] []");
    }

    /** Shows that the other tests can fail: with no sandbox, the same attempts succeed. */
    @Test
    void withNoSandboxTheAttemptsSucceed() throws Exception {
        var secret = Files.writeString(folder.resolve("secret"), "answer");
        try (var probeProgram = ProbeProgram.portable(executable, folder)) {
            for (var attempt : List.of(
                    "read",
                    "write",
                    "truncate",
                    "truncate-reading",
                    "chmod",
                    "touch",
                    "link",
                    "symlink",
                    "fifo",
                    "share",
                    "system",
                    "remove")) {
                assertThat(probeProgram.run(attempt + " " + secret).printed())
                        .as(attempt)
                        .isEqualTo("done");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "create note",
                "list .",
                "nest 5",
                "write /dev/null",
                "write /dev/stderr",
                "read /dev/stdin",
                "read /dev/urandom",
                "lift-stack",
                "threads 60",
                "descriptors"
            })
    void whatHonestProgramsDoIsAllowed(String attempt) throws IOException {
        try (var probeProgram = ProbeProgram.contained(executable, folder, 1)) {
            assertThat(probeProgram.run(attempt).printed()).isEqualTo("done");
        }
    }

    @Test
    void whatACompilerStartedEndsWithIt() throws IOException {
        try (var probeProgram = ProbeProgram.contained(executable, folder, 1)) {
            var seen = probeProgram.run("fork", ProbeProgram.ROOMY, true);
            assertThat(seen.printed()).isEqualTo("done");
            assertThat(ProcessHandle.of(Long.parseLong(seen.result().errorOutput())))
                    .isEmpty();
        }
    }

    @Test
    void nothingOutlivesAGraderThatIsKilled() throws Exception {
        try (var probeProgram = ProbeProgram.contained(executable, folder, 1)) {
            var grader = new ProcessBuilder(
                            java(System.getProperty("java.class.path"), Waiting.class, executable, folder))
                    .start();
            List<ProcessHandle> started;
            try {
                ProbeProgram.await(
                        () -> probeProgram.runningBelow(grader.toHandle()).size() == 2);
                started = grader.descendants().toList();
            } finally {
                grader.destroyForcibly();
            }
            ProbeProgram.await(() -> started.stream()
                    .allMatch(process -> process.info().command().isEmpty()));
        }
    }

    /** A grader in the middle of a long compilation. */
    static final class Waiting {
        public static void main(String[] arguments) throws IOException {
            try (var probeProgram = ProbeProgram.contained(Path.of(arguments[0]), Path.of(arguments[1]), 1)) {
                probeProgram.run("fork-and-rest", ProbeProgram.ROOMY.withTime(Duration.ofMinutes(1)), true);
            }
        }
    }

    @Test
    void withNoLandlockNothingRunsUnlessThatIsAllowed() throws Exception {
        ProbeProgram.contained(executable, folder, 1).close();
        var command = new ArrayList<>(
                List.of(ProbeProgram.compile("without_landlock", folder).toString()));
        command.addAll(java(System.getProperty("java.class.path"), Policies.class));
        var printed =
                new String(new ProcessBuilder(command).start().getInputStream().readAllBytes(), UTF_8);
        assertThat(printed).contains("Linux 5.13", "--no-sandbox").endsWith("none\nnone\n");
    }

    /** Opens a judge under each policy. */
    static final class Policies {
        public static void main(String[] arguments) {
            for (var policy : Isolation.Policy.values()) {
                try (var judge = LocalJudge.open(JudgeOptions.defaults().withSandbox(policy))) {
                    System.out.println(judge.isolation());
                } catch (BadInputException e) {
                    System.out.println(e.getMessage());
                }
            }
        }
    }

    private static List<String> java(String classPath, Class<?> main, Object... arguments) {
        var java = Path.of(System.getProperty("java.home"), "bin", "java");
        return Stream.concat(
                        Stream.of(java, "-XX:TieredStopAtLevel=1", "-cp", classPath, main.getName()),
                        Stream.of(arguments))
                .map(Object::toString)
                .toList();
    }

    /** Root's own folders are closed to others. */
    private String classesReadableByAll() throws Exception {
        var copies = new ArrayList<String>();
        for (var entry : System.getProperty("java.class.path").split(":", -1)) {
            if (Files.exists(Path.of(entry)) && !entry.isEmpty()) {
                var copy = folder.resolve(copies.size() + "-" + Path.of(entry).getFileName())
                        .toString();
                assertThat(new ProcessBuilder("cp", "-r", entry, copy).start().waitFor())
                        .isZero();
                copies.add(copy);
            }
        }
        return String.join(":", copies);
    }
}
