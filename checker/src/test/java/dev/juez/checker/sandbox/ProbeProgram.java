package dev.juez.checker.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Limits;
import dev.juez.checker.Setup;
import dev.juez.checker.run.PortableRunner;
import dev.juez.checker.run.RunDirectory;
import dev.juez.checker.run.RunEnding;
import dev.juez.checker.run.RunRequest;
import dev.juez.checker.run.RunResult;
import dev.juez.checker.run.Runner;
import dev.juez.checker.run.SandboxPermissions;
import dev.juez.checker.run.ScratchFolder;
import dev.juez.files.Content;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** Runs {@code probe.c}, which attempts one action and prints whether it was allowed. */
record ProbeProgram(Path executable, ScratchFolder scratch, Runner runner) implements AutoCloseable {
    static final Limits ROOMY = new Limits(Duration.ofSeconds(10), 256L << 20, 4L << 20);

    /** A run, and what it printed. */
    record Seen(RunResult result, String printed) {}

    static Path compile(String name, Path folder) throws Exception {
        Needs.programs("gcc");
        var source = folder.resolve(name + ".c");
        try (var in = ProbeProgram.class.getResourceAsStream(name + ".c")) {
            Files.copy(in, source);
        }
        var executable = folder.resolve(name);
        var command = List.of("gcc", "-w", "-static", "-pthread", "-o", executable.toString(), source.toString());
        assertThat(new ProcessBuilder(command).inheritIO().start().waitFor()).isZero();
        return executable;
    }

    static ProbeProgram contained(Path executable, Path folder, int newestLandlock) {
        var scratch = ScratchFolder.createIn(folder);
        try {
            return new ProbeProgram(executable, scratch, new SandboxRunner(scratch, newestLandlock));
        } catch (SandboxUnavailableException e) {
            Needs.that(false, e.obstacle().toString());
            throw new AssertionError(e);
        }
    }

    static ProbeProgram portable(Path executable, Path folder) {
        var scratch = ScratchFolder.createIn(folder);
        return new ProbeProgram(executable, scratch, new PortableRunner(scratch));
    }

    Seen run(String attempt, Limits limits, boolean mayFork) throws IOException {
        try (var directory = RunDirectory.prepare(scratch, Content.of("input\n"), Setup.Streams.orNamed("id"))) {
            var command = new ArrayList<>(List.of(executable.toString()));
            command.addAll(List.of(attempt.split(" ", 2)));
            var permissions = new SandboxPermissions(List.of(executable), mayFork);
            var result = runner.run(new RunRequest(
                    command,
                    Map.of("ONLY", "this"),
                    directory.folder(),
                    directory.input(),
                    directory.outputs(),
                    limits,
                    permissions));
            var printed = Files.readString(directory.outputs().get(0)).strip();
            assertThat(!runner.isSandboxed()
                            || Files.readString(directory.input()).equals("input\n"))
                    .isTrue();
            return new Seen(result, printed);
        }
    }

    Seen run(String attempt) throws IOException {
        return run(attempt, ROOMY, false);
    }

    RunEnding ending(String attempt, Limits limits) throws IOException {
        return run(attempt, limits, false).result().ending();
    }

    /** The processes below this one that run the probe. */
    List<ProcessHandle> runningBelow(ProcessHandle ancestor) {
        return ancestor.descendants().filter(this::isRunning).toList();
    }

    /** A dead process that nobody has reaped is still listed, but has no command. */
    boolean isRunning(ProcessHandle process) {
        return process.info().command().filter(executable.toString()::equals).isPresent();
    }

    static void await(BooleanSupplier condition) throws InterruptedException {
        for (int tries = 0; tries < 1500 && !condition.getAsBoolean(); tries++) {
            Thread.sleep(10);
        }
        assertThat(condition.getAsBoolean()).isTrue();
    }

    @Override
    public void close() {
        runner.close();
        scratch.close();
    }
}
