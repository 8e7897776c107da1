package dev.juez.checker.local;

import dev.juez.checker.Limits;
import dev.juez.checker.run.RunResult;
import java.time.Duration;

/**
 * Decides whether one program's next run is forked from a runtime that has already started. That pays only for many short
 * runs. After a long or a large run the next starts afresh, so that its figures are a whole process's own. Thread-safe.
 */
final class ForkServerPolicy {
    private static final Duration LONGEST = Duration.ofMillis(400);
    private static final long MOST_BYTES = 48L << 20;

    /** A forked run's figures differ from a fresh one's by much less than these. */
    private static final Duration TIME_DOUBT = Duration.ofMillis(100);

    private static final long BYTES_DOUBT = 8L << 20;

    private volatile boolean lastWasShort;
    private volatile boolean cameNearLimit;

    boolean forksNext() {
        return lastWasShort && !cameNearLimit;
    }

    /** Takes note of a run, and returns whether it came so near a limit that only a fresh process can settle its verdict. */
    boolean isInDoubt(RunResult result, Limits limits) {
        long bytes = result.usage().map(RunResult.Usage::memoryBytes).orElse(0L);
        lastWasShort = result.time().compareTo(LONGEST) < 0 && bytes < MOST_BYTES;
        boolean near = result.time().minus(limits.time()).abs().compareTo(TIME_DOUBT) < 0
                || bytes > limits.memoryBytes() - BYTES_DOUBT;
        if (near) {
            cameNearLimit = true;
        }
        return near;
    }
}
