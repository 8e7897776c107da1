package dev.juez.checker.run;

import dev.juez.checker.Report;
import dev.juez.files.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Runs each program as an ordinary process, on any system. It limits wall time and output, and contains nothing. */
public final class PortableRunner implements Runner {
    private static final int HIGHEST_SIGNAL = 31;
    private static final int SIGNAL_BASE = 128;

    private final Scratch scratch;
    private final boolean posix = Platform.current() != Platform.WINDOWS;
    private final String wrapper = Text.resource(Report.class, "run.sh");
    private final Set<Execution> running = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    /** A runner for programs whose working folders are in this scratch folder. */
    public PortableRunner(Scratch scratch) {
        this.scratch = scratch;
    }

    @Override
    public Result run(Run run) throws IOException {
        var execution = new Execution(run, posix, () -> closed);
        running.add(execution);
        try {
            int status = execution.complete(posix ? wrapped(run) : run.command());
            var errors = execution.errorOutput();
            var ending =
                    execution.limitPassed().<Ending>map(Ending.OverLimit::new).orElseGet(() -> ending(status));
            return new Result(ending, execution.wall(), Optional.empty(), errors).requireStarted();
        } finally {
            running.remove(execution);
        }
    }

    private List<String> wrapped(Run run) {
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
    private Ending ending(int status) {
        int signal = status - SIGNAL_BASE;
        if (!posix || signal < 1 || signal > HIGHEST_SIGNAL) {
            return new Ending.Exited(status);
        }
        return switch (signal) {
            case 24 -> new Ending.OverLimit(Ending.Resource.TIME);
            case 25 -> new Ending.OverLimit(Ending.Resource.OUTPUT);
            default -> new Ending.Signalled(signal);
        };
    }

    @Override
    public String isolation() {
        return "none";
    }

    @Override
    public boolean contains() {
        return false;
    }

    @Override
    public Optional<Path> exposing(Access access, List<Path> secrets) {
        return Optional.empty();
    }

    @Override
    public void close() {
        closed = true;
        running.forEach(Execution::kill);
        ProcessTrees.killWorkingIn(scratch.root());
    }
}
