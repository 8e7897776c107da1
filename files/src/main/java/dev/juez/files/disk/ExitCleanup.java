package dev.juez.files.disk;

import java.io.IOException;
import java.util.concurrent.CancellationException;

/**
 * Something to do once, when a job ends or when Ctrl-C ends the program first.
 *
 * @hidden
 */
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
            // Another cleanup is waiting for the step that this is part of, or the next run clears what is left.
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

    /**
     * Work on files, which a cleanup must not cut in two.
     *
     * @hidden
     */
    public interface Step<T> {
        /** Does it. */
        T run() throws IOException;
    }

    /** Runs a step that the cleanup waits for, unless the cleanup came first. */
    public synchronized <T> T before(Step<T> step) throws IOException {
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
