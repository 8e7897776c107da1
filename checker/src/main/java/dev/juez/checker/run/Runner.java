package dev.juez.checker.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Carries out runs, for any number of threads at once. */
public interface Runner extends AutoCloseable {
    /**
     * Blocks until the program, and all that it started, has ended.
     *
     * @throws IOException if the fault is the machine's and not the program's
     * @throws CancellationException if the runner is closed or the thread is interrupted
     */
    RunResult run(RunRequest run) throws IOException;

    /**
     * Does as much of a run as can be done before the program starts, so that it can overlap with another run. The run's
     * streams must be ordinary files.
     */
    default PreparedRun prepare(RunRequest run) throws IOException {
        return () -> run(run);
    }

    /**
     * Carries out a run in a process that a server forks, under the same restrictions. Its streams must be ordinary files.
     * The result has no usage, since what the runtime used in starting is no part of it.
     *
     * @return empty if it cannot be forked, in which case nothing has been run
     */
    Optional<RunResult> runForked(RunRequest run, ForkRequest fork) throws IOException;

    /** The name of the sandbox, as the report gives it. */
    String isolation();

    /**
     * Whether this runner enforces {@link SandboxPermissions}, and measures and limits CPU time and memory. If not, the
     * time limit is on the wall clock.
     */
    boolean isSandboxed();

    /** A folder that holds one of these files, and that a compiler or a run with these permissions could read. */
    Optional<Path> findExposingFolder(SandboxPermissions permissions, List<Path> secrets);

    /** Kills whatever is running, and starts nothing more. */
    @Override
    void close();
}
