package dev.juez.cluster.worker;

import dev.juez.files.Message;
import dev.juez.files.Progress;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** Cancels a job at its next case once its result is no longer wanted. */
record CancellingProgress(BooleanSupplier wanted) implements Progress {
    @Override
    public void begin(Message stage, long steps) {}

    @Override
    public void advance(long steps) {
        if (!wanted.getAsBoolean()) {
            throw new CancellationException();
        }
    }

    @Override
    public void warn(Message warning) {}
}
