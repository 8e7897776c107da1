package dev.juez.files.disk;

import java.io.IOException;
import java.util.concurrent.CancellationException;

/** An action that runs once: on {@link #close}, or when the JVM exits first, as after Ctrl-C. */
public final class ExitCleanup implements AutoCloseable {
    private final Runnable action;
    private final Thread hook = new Thread(this::runOnce, "juez-cleanup");
    private boolean done;

    /** Runs {@code action} on closing, or else when the JVM ends. */
    public ExitCleanup(Runnable action) {
        this.action = action;
        try {
            Runtime.getRuntime().addShutdownHook(hook);
        } catch (IllegalStateException alreadyExiting) {
            // Either another cleanup is waiting for this work, or the next run removes what is left.
        }
    }

    /** Whether the JVM is ending, as after Ctrl-C. Work then fails only because its files are being cleared away. */
    public static boolean isExiting() {
        try {
            Runtime.getRuntime().removeShutdownHook(new Thread(() -> {}));
            return false;
        } catch (IllegalStateException exiting) {
            return true;
        }
    }

    /** File operations that the cleanup must not interrupt. */
    public interface Step<T> {
        T run() throws IOException;
    }

    /**
     * Runs a step, and makes the cleanup wait until the step ends.
     *
     * @throws CancellationException if the cleanup has already run
     */
    public synchronized <T> T runUninterrupted(Step<T> step) throws IOException {
        if (done) {
            throw new CancellationException();
        }
        return step.run();
    }

    private synchronized void runOnce() {
        if (!done) {
            done = true;
            action.run();
        }
    }

    @Override
    public void close() {
        runOnce();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyExiting) {
            // The hook has nothing left to do.
        }
    }
}
