package dev.juez.files.concurrent;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A fixed number of daemon threads that run tasks in the order of their submission. */
public final class ThreadPool implements AutoCloseable {
    private final int count;
    private final ExecutorService pool;

    /** A pool of {@code count} threads, each started when it is first needed. */
    public ThreadPool(int count) {
        this.count = count;
        pool = Executors.newFixedThreadPool(count, ThreadPool::daemon);
    }

    /** Creates a daemon thread outside any pool, without starting it. */
    public static Thread daemon(Runnable task) {
        var thread = new Thread(task, "juez");
        thread.setDaemon(true);
        return thread;
    }

    /** Starts a task on a daemon thread of its own, for work that blocks and so must not wait in a pool. */
    public static <R> Future<R> startAlone(Callable<R> task) {
        var future = new FutureTask<>(task);
        daemon(future).start();
        return future;
    }

    /** As {@link #await}, but rethrows the task's {@link IOException} unwrapped. */
    public static <R> R awaitIo(Future<R> task) throws IOException {
        try {
            return await(task);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /**
     * Waits for a task's result. The task's exception is rethrown, wrapped in an unchecked one if it is checked.
     *
     * @throws CancellationException if the task was cancelled, or this thread is interrupted
     */
    public static <R> R await(Future<R> task) {
        try {
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            } else if (e.getCause() instanceof IOException failure) {
                throw new UncheckedIOException(failure);
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        }
    }

    /**
     * Queues a task.
     *
     * @throws CancellationException if these threads are closed
     */
    public <R> Future<R> submit(Callable<R> task) {
        try {
            return pool.submit(task);
        } catch (RejectedExecutionException e) {
            throw new CancellationException();
        }
    }

    /** Applies the task to the items in parallel, and returns the results in order. A failure stops the rest. */
    public <T, R> List<R> map(List<T> items, Function<T, R> task) {
        var results = new AtomicReferenceArray<R>(items.size());
        forEach(IntStream.range(0, items.size()).boxed().toList(), i -> results.set(i, task.apply(items.get(i))));
        return IntStream.range(0, items.size()).mapToObj(results::get).toList();
    }

    /** Runs the task on the items in parallel, and waits for all of them. A failure stops the rest. */
    public <T> void forEach(List<T> items, Consumer<T> task) {
        var next = new AtomicInteger();
        Runnable drain = () -> {
            try {
                for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
                    task.accept(items.get(i));
                }
            } finally {
                next.set(items.size());
            }
        };
        var futures = new ArrayList<Future<?>>();
        try {
            while (futures.size() < Math.min(count, items.size())) {
                futures.add(submit(Executors.callable(drain)));
            }
            futures.forEach(ThreadPool::await);
        } finally {
            next.set(items.size());
            futures.forEach(future -> future.cancel(true));
        }
    }

    @Override
    public void close() {
        for (var waiting : pool.shutdownNow()) {
            ((Future<?>) waiting).cancel(false);
        }
    }
}
