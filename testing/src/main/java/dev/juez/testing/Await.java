package dev.juez.testing;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Waits for what another process is about to do. */
public final class Await {
    /** Only a fault should ever take this long, however busy the machine is. */
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private static final Duration PAUSE = Duration.ofMillis(40);

    private Await() {}

    /** Something that may come to be so. */
    public interface Condition {
        boolean holds() throws IOException;
    }

    /** Returns once the condition holds, and fails with {@code what}'s text as it then is if that never happens. */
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
