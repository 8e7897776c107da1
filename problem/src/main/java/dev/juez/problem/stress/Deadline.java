package dev.juez.problem.stress;

import dev.juez.files.Message;
import dev.juez.files.Progress;
import java.time.Duration;
import java.util.concurrent.CancellationException;

/** A moment by which to stop. */
public record Deadline(long nanos) {
    public static Deadline after(Duration time) {
        return new Deadline(System.nanoTime() + time.toNanos());
    }

    /** For work that must be done, however long it takes. */
    public static Deadline never() {
        return after(Duration.ofDays(365));
    }

    public boolean hasPassed() {
        return System.nanoTime() - nanos >= 0;
    }

    /** A progress listener that cancels a grading between two cases once the deadline has passed. */
    public Progress cancellingProgress() {
        return new Progress() {
            @Override
            public void begin(Message stage, long steps) {}

            @Override
            public void advance(long steps) {
                if (hasPassed()) {
                    throw new CancellationException();
                }
            }

            @Override
            public void warn(Message warning) {}
        };
    }
}
