package dev.juez.testing;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Polls for a condition that another thread or process is about to make true. */
public final class Await {
    /** Long enough that only a real failure reaches it, however busy the machine is. */
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private static final Duration PAUSE = Duration.ofMillis(40);

    private Await() {}

    /** A condition to poll. */
    public interface Condition {
        boolean holds() throws IOException;
    }

    /**
     * Returns once the condition holds. On a timeout it fails, with {@code what.toString()} as evaluated at that
     * moment.
     */
    public static void until(Object what, Condition condition) throws IOException {
        long start = System.nanoTime();
        while (!condition.holds()) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new AssertionError("waited in vain: " + what);
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }
}
