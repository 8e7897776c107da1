package dev.juez.problem.validate;

import dev.juez.files.concurrent.ThreadPool;
import dev.juez.formats.folder.CaseFiles;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.concurrent.Future;

/**
 * Processes inputs on a {@link ThreadPool}, as many at once as the heap can hold, and delivers the results in order.
 */
public final class ParallelInputs {
    /** A one-byte value is held in eight, in a column that is copied as it grows. */
    private static final int HEAP_FOR_EACH_BYTE = 24;

    /** How far the work may run ahead of one slow input. */
    private static final int AHEAD_FOR_EACH_CORE = 8;

    private ParallelInputs() {}

    /** A function of an item that may read files. */
    public interface Step<T, R> {
        R apply(T item) throws IOException;
    }

    /** Takes an item's result, on the caller's thread. */
    public interface Sink<T, R> {
        void accept(T item, R result) throws IOException;
    }

    private record Pending<T, R>(T item, long bytes, Future<R> result) {}

    /**
     * Does the work for each item and passes its result to the sink. Stops at the first item, in list order, whose work
     * throws.
     *
     * @param size the bytes of an item's input, whose values are taken to be in memory until the sink is done with it
     */
    public static <T, R> void forEachInOrder(List<T> items, Step<T, Long> size, Step<T, R> work, Sink<T, R> sink)
            throws IOException {
        int cores = Runtime.getRuntime().availableProcessors();
        long room = Runtime.getRuntime().maxMemory() / HEAP_FOR_EACH_BYTE;
        var pending = new ArrayDeque<Pending<T, R>>();
        try (var threads = new ThreadPool(cores)) {
            for (var item : items) {
                long bytes = size.apply(item);
                while (!pending.isEmpty() && (bytes > room || pending.size() >= cores * AHEAD_FOR_EACH_CORE)) {
                    room += finish(pending.remove(), sink);
                }
                room -= bytes;
                pending.add(new Pending<>(item, bytes, threads.submit(() -> work.apply(item))));
            }
            while (!pending.isEmpty()) {
                finish(pending.remove(), sink);
            }
        }
    }

    /** The size of a case's input, or 0 if it cannot be read; processing it reports that error. */
    public static long sizeOf(CaseFiles files) {
        return files.input().toFile().length();
    }

    private static <T, R> long finish(Pending<T, R> next, Sink<T, R> sink) throws IOException {
        sink.accept(next.item(), ThreadPool.awaitIo(next.result()));
        return next.bytes();
    }
}
