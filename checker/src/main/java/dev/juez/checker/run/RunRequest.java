package dev.juez.checker.run;

import dev.juez.checker.Limits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One program on one input: all that a runner needs.
 *
 * @param command the absolute path of an executable, and its arguments
 * @param environment the whole environment; nothing is inherited
 * @param folder the working folder, which is the only place where the program may write
 * @param input standard input, or null for none
 * @param outputs standard output, and then any other file to which the output limit applies
 * @param extraWait how much longer than usual the program may sleep
 */
public record RunRequest(
        List<String> command,
        Map<String, String> environment,
        Path folder,
        @Nullable Path input,
        List<Path> outputs,
        Limits limits,
        SandboxPermissions permissions,
        Duration extraWait) {
    /** A run that does not have to wait for another program. */
    public RunRequest(
            List<String> command,
            Map<String, String> environment,
            Path folder,
            @Nullable Path input,
            List<Path> outputs,
            Limits limits,
            SandboxPermissions permissions) {
        this(command, environment, folder, input, outputs, limits, permissions, Duration.ZERO);
    }

    /** The same run with other standard streams. */
    public RunRequest withStreams(Path otherInput, Path output) {
        return new RunRequest(
                command, environment, folder, otherInput, List.of(output), limits, permissions, extraWait);
    }

    /** The same run with other files for its output. */
    RunRequest withOutputs(List<Path> others) {
        return new RunRequest(command, environment, folder, input, others, limits, permissions, extraWait);
    }

    /** The same run, allowed to wait this much longer for another program. */
    public RunRequest withExtraWait(Duration other) {
        return new RunRequest(command, environment, folder, input, outputs, limits, permissions, other);
    }

    /** How much longer than its time limit a contained run may spend asleep. */
    public static final Duration SLEEP_ALLOWANCE = Duration.ofMillis(500);

    /** The most threads that a contained program may have at once. */
    public static final int THREADS = 64;

    private static final int COMPILERS_THREADS = 512;
    private static final long COMPILERS_STACK_BYTES = 64L << 20;
    private static final long SPARE_STACK_BYTES = 8L << 20;
    private static final long SPARE_FOLDER_BYTES = 64L << 20;

    /** A program's stack may pass its memory limit, so that an endless recursion always meets that limit first. */
    public long stackBytes() {
        return permissions.mayFork() ? COMPILERS_STACK_BYTES : limits.memoryBytes() + SPARE_STACK_BYTES;
    }

    /** What the working folder may hold: an output, and some more. */
    public long folderBytes() {
        return limits.outputBytes() + SPARE_FOLDER_BYTES;
    }

    /** The most threads and processes that it may have at once. */
    public int threads() {
        return permissions.mayFork() ? COMPILERS_THREADS : THREADS;
    }
}
