package dev.juez.checker.run;

import dev.juez.files.concurrent.ThreadPool;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Work on a thread of its own, whose failure is thrown to whoever asks for its result. */
record BackgroundTask<T>(FutureTask<T> task) {
    static <T> BackgroundTask<T> start(Callable<T> work) {
        var task = new FutureTask<>(work);
        ThreadPool.daemon(task).start();
        return new BackgroundTask<>(task);
    }

    /** Waits for it. */
    T result() throws IOException {
        try {
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        }
    }
}
