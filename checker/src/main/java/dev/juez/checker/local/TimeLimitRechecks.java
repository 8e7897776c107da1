package dev.juez.checker.local;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.run.RunEnding;
import dev.juez.checker.run.RunResult;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds one program to its time limit in a way that other jobs cannot sway. They can slow even CPU time, through the
 * caches and the cores that they share. So a first run is let go on past the limit, and one that would have ended soon
 * after it is run again alone.
 */
public final class TimeLimitRechecks {
    private static final double MARGIN = 1.5;
    private static final RunEnding TOO_SLOW = new RunEnding.OverLimit(RunEnding.Resource.TIME);

    private final JobSlots slots;
    private final boolean measuresCpu;
    private volatile boolean failedAlone;

    /** One run's hold on the slots, which lasts only while the program does. */
    public final class TimedRun {
        private final Duration stop;
        private final boolean alone;
        private JobSlots.@Nullable Completed<RunResult> completed;

        private TimedRun(Duration stop, boolean alone) {
            this.stop = stop;
            this.alone = alone;
        }

        /** {@code program} is given the time after which it is to be stopped. */
        public RunResult run(Function<Duration, RunResult> program) {
            Supplier<RunResult> job = () -> program.apply(stop);
            completed = alone ? new JobSlots.Completed<>(slots.runAlone(job), false) : slots.runNotingOverlap(job);
            return completed.result();
        }
    }

    public TimeLimitRechecks(JobSlots slots, boolean onCpu) {
        this.slots = slots;
        this.measuresCpu = onCpu;
    }

    /** The reading of the attempt that counts. Each prepares a run, takes its turn, and reads what came of it. */
    public <T> T measure(Duration limit, Function<TimedRun, T> attempt) {
        var timedRun = new TimedRun(measuresCpu ? Duration.ofNanos((long) (limit.toNanos() * MARGIN)) : limit, false);
        var reading = slots.runDelayingClose(() -> attempt.apply(timedRun));
        var first = requireNonNull(timedRun.completed);
        var result = first.result();
        boolean stopped = result.ending().equals(TOO_SLOW);
        // Once a program has failed alone, its other runs that pass even the margin are believed.
        boolean inDoubt = stopped ? first.overlapped() && !(measuresCpu && failedAlone) : endedLate(result, limit);
        if (!inDoubt) {
            return reading;
        }
        var second = new TimedRun(limit, true);
        reading = slots.runDelayingClose(() -> attempt.apply(second));
        if (requireNonNull(second.completed).result().ending().equals(TOO_SLOW)) {
            failedAlone = true;
        }
        return reading;
    }

    /** The result as it would be had the run been stopped at the limit. */
    public static RunResult asIfStoppedAt(Duration limit, RunResult result) {
        return endedLate(result, limit) ? result.ending(TOO_SLOW) : result;
    }

    private static boolean endedLate(RunResult result, Duration limit) {
        return result.time().compareTo(limit) > 0;
    }
}
