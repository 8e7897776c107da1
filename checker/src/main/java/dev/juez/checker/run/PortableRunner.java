package dev.juez.checker.run;

import dev.juez.checker.Report;
import dev.juez.files.text.TextFiles;
import dev.juez.source.language.OperatingSystem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Runs each program as an ordinary process, on any system. It limits wall time and output, and has no sandbox. */
public final class PortableRunner implements Runner {
    private static final int HIGHEST_SIGNAL = 31;
    private static final int SIGNAL_BASE = 128;

    private final ScratchFolder scratch;
    private final boolean posix = OperatingSystem.current() != OperatingSystem.WINDOWS;
    private final String wrapper = TextFiles.resource(Report.class, "run.sh");
    private final Set<PortableProcess> running = ConcurrentHashMap.newKeySet();
    private volatile boolean hasRun;
    private volatile boolean closed;

    /** A runner for programs whose working folders are in this scratch folder. */
    public PortableRunner(ScratchFolder scratch) {
        this.scratch = scratch;
    }

    @Override
    public RunResult run(RunRequest run) throws IOException {
        hasRun = true;
        var portableProcess = new PortableProcess(run, posix, () -> closed);
        running.add(portableProcess);
        try {
            int status = portableProcess.complete(posix ? wrapped(run) : run.command());
            var errors = portableProcess.errorOutput();
            var ending = portableProcess
                    .limitPassed()
                    .<RunEnding>map(RunEnding.OverLimit::new)
                    .orElseGet(() -> ending(status));
            return new RunResult(ending, portableProcess.wall(), Optional.empty(), errors).requireStarted();
        } finally {
            running.remove(portableProcess);
        }
    }

    private List<String> wrapped(RunRequest run) {
        var limits = run.limits();
        long processors = Runtime.getRuntime().availableProcessors();
        var command = new ArrayList<>(List.of("/bin/sh", "-c", wrapper, "juez-run"));
        command.add(Long.toString(run.stackBytes() >> 10));
        command.add(Long.toString(limits.outputBytes() / 512 + 1));
        command.add(Long.toString((limits.time().toSeconds() + 2) * processors));
        command.addAll(run.command());
        return command;
    }

    /** A shell reports a signal as 128 plus its number, so a program that returns 139 looks as if it had crashed. */
    private RunEnding ending(int status) {
        int signal = status - SIGNAL_BASE;
        if (!posix || signal < 1 || signal > HIGHEST_SIGNAL) {
            return new RunEnding.Exited(status);
        }
        return switch (signal) {
            case 24 -> new RunEnding.OverLimit(RunEnding.Resource.TIME);
            case 25 -> new RunEnding.OverLimit(RunEnding.Resource.OUTPUT);
            default -> new RunEnding.Signalled(signal);
        };
    }

    @Override
    public Optional<RunResult> runForked(RunRequest run, ForkRequest fork) {
        return Optional.empty();
    }

    @Override
    public String isolation() {
        return "none";
    }

    @Override
    public boolean isSandboxed() {
        return false;
    }

    @Override
    public Optional<Path> findExposingFolder(SandboxPermissions permissions, List<Path> secrets) {
        return Optional.empty();
    }

    @Override
    public void close() {
        closed = true;
        running.forEach(PortableProcess::kill);
        if (hasRun) {
            ProcessTrees.killWorkingIn(scratch.root());
        }
    }
}
