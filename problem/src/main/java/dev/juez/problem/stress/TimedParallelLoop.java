package dev.juez.problem.stress;

import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.concurrent.ThreadPool;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Repeats a step on every thread of a {@link ThreadPool}, until the step returns false or a deadline passes. */
public record TimedParallelLoop(int threads, Progress progress) {
    private static final int TICK_MILLIS = 100;

    /** An exception stops all the threads and is rethrown. Progress is reported as time elapsed. */
    public void repeat(Message stage, Deadline deadline, BooleanSupplier step) {
        var stopped = new AtomicBoolean();
        var ended = new CountDownLatch(threads);
        Runnable loop = () -> {
            try {
                while (!stopped.get() && !deadline.hasPassed() && step.getAsBoolean()) {
                    Thread.onSpinWait();
                }
            } catch (RuntimeException | Error e) {
                stopped.set(true);
                throw e;
            } finally {
                ended.countDown();
            }
        };
        try (var pool = new ThreadPool(threads)) {
            var loops = Stream.generate(() -> pool.submit(Executors.callable(loop)))
                    .limit(threads)
                    .toList();
            progress.begin(
                    stage,
                    Math.max(1, TimeUnit.NANOSECONDS.toMillis(deadline.nanos() - System.nanoTime()) / TICK_MILLIS));
            while (!ended.await(TICK_MILLIS, TimeUnit.MILLISECONDS)) {
                progress.advance(deadline.hasPassed() ? 0 : 1);
            }
            loops.forEach(ThreadPool::await);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            stopped.set(true);
        }
    }

    /** Does the task for as many of the items, in order, as there is time for. */
    public <T> void forEach(Message stage, Deadline deadline, List<T> items, Consumer<T> task) {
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
