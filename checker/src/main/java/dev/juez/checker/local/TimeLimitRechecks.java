package dev.juez.checker.local;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.run.PreparedRun;
import dev.juez.checker.run.RunEnding;
import dev.juez.checker.run.RunResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps other jobs from causing a wrong {@code TLE}. They can inflate even CPU time, through shared caches and cores.
 * So a first run may continue past the time limit, and a run that ends shortly after the limit is repeated alone.
 */
final class TimeLimitRechecks {
    private static final double MARGIN = 1.5;
    private static final RunEnding TOO_SLOW = new RunEnding.OverLimit(RunEnding.Resource.TIME);

    private final JobSlots slots;
    private final boolean measuresCpu;
    private volatile boolean failedAlone;

    /** One run of the program, which holds its job slots only while the process is running. */
    final class TimedRun {
        private final Duration stop;
        private final boolean alone;
        private JobSlots.@Nullable Completed<RunResult> completed;

        private TimedRun(Duration stop, boolean alone) {
            this.stop = stop;
            this.alone = alone;
        }

        /** The time after which the program is to be stopped. */
        Duration stop() {
            return stop;
        }

        /** Waits for a job slot, and carries out the run in it. */
        RunResult run(PreparedRun prepared) throws IOException {
            var begun = new AtomicBoolean();
            Supplier<RunResult> job = () -> {
                begun.set(true);
                try {
                    return prepared.run();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            };
            try {
                completed = alone ? new JobSlots.Completed<>(slots.runAlone(job), false) : slots.runNotingOverlap(job);
                return completed.result();
            } catch (UncheckedIOException e) {
                throw requireNonNull(e.getCause());
            } finally {
                if (!begun.get()) {
                    prepared.cancel();
                }
            }
        }
    }

    public TimeLimitRechecks(JobSlots slots, boolean measuresCpu) {
        this.slots = slots;
        this.measuresCpu = measuresCpu;
    }

    /** Returns the result of the attempt that counts. An attempt prepares a run, performs it, and reads its result. */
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
