package dev.juez.checker.run;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * How a run ended, and what it used.
 *
 * @param usage empty if the runner does not measure it, or if the run was forked
 * @param errorOutput the start and the end of standard error
 */
public record RunResult(RunEnding ending, Duration wall, Optional<Usage> usage, String errorOutput) {
    /** What the shell, setsid or the loader says when the program never began. */
    private static final Pattern NOT_STARTED = Pattern.compile(
            "\\A(juez-run:|setsid:|/usr/bin/env:|\\S+: error while loading shared|\\S+: \\S+: version `GLIBC).*");

    /** The CPU time of all its threads, and the peak of its resident memory. */
    public record Usage(Duration cpu, long memoryBytes) {
        /** The CPU time in milliseconds, to a tenth. */
        public double cpuMs() {
            return milliseconds(cpu);
        }
    }

    private static double milliseconds(Duration time) {
        return Math.round(time.toNanos() / 1e5) / 10.0;
    }

    /** The wall time in milliseconds, to a tenth. */
    public double wallMs() {
        return milliseconds(wall);
    }

    /** The time that is compared with the limit: CPU time if it is measured, or else wall time. */
    public Duration time() {
        return usage.map(Usage::cpu).orElse(wall);
    }

    /** Whether it exited with 0 within its limits. */
    public boolean succeeded() {
        return ending instanceof RunEnding.Exited exited && exited.code() == 0;
    }

    /** The same measures with another ending. */
    public RunResult ending(RunEnding other) {
        return new RunResult(other, wall, usage, errorOutput);
    }

    /** The same result without its CPU time and memory. */
    public RunResult withoutUsage() {
        return new RunResult(ending, wall, Optional.empty(), errorOutput);
    }

    /** Returns this result, or throws if the program never started, which is the machine's fault. */
    public RunResult requireStarted() throws IOException {
        if (ending instanceof RunEnding.Exited && !succeeded()) {
            var complaint = NOT_STARTED.matcher(errorOutput);
            if (complaint.find()) {
                throw new IOException(complaint.group());
            }
        }
        return this;
    }
}
