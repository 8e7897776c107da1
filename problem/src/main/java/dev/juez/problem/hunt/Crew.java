package dev.juez.problem.hunt;

import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.concurrent.ThreadPool;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Does one job on several threads, each until the job says that there is no more, or the time is up. */
record Crew(int threads, Progress progress) {
    private static final int TICK_MILLIS = 100;

    /** The first exception stops all the threads, and is thrown. The progress is that of the clock. */
    void repeat(Message stage, Deadline deadline, BooleanSupplier step) {
        var failure = new AtomicReference<@Nullable Throwable>();
        var ended = new CountDownLatch(threads);
        for (int i = 0; i < threads; i++) {
            ThreadPool.daemon(() -> {
                        try {
                            while (failure.get() == null && !deadline.hasPassed() && step.getAsBoolean()) {
                                Thread.onSpinWait();
                            }
                        } catch (RuntimeException | Error e) {
                            failure.compareAndSet(null, e);
                        } finally {
                            ended.countDown();
                        }
                    })
                    .start();
        }
        progress.begin(
                stage, Math.max(1, TimeUnit.NANOSECONDS.toMillis(deadline.nanos() - System.nanoTime()) / TICK_MILLIS));
        try {
            while (!ended.await(TICK_MILLIS, TimeUnit.MILLISECONDS)) {
                progress.advance(deadline.hasPassed() ? 0 : 1);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            failure.compareAndSet(null, new CancellationException());
        }
        if (failure.get() instanceof Error error) {
            throw error;
        }
        if (failure.get() instanceof RuntimeException exception) {
            throw exception;
        }
    }

    /** Does the task for as many of the items, in order, as there is time for. */
    <T> void forEach(Message stage, Deadline deadline, List<T> items, Consumer<T> task) {
        var left = new ConcurrentLinkedQueue<>(items);
        repeat(stage, deadline, () -> {
            var item = left.poll();
            if (item != null) {
                task.accept(item);
            }
            return item != null;
        });
    }
}
