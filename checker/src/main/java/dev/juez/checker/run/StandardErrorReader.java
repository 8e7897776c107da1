package dev.juez.checker.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.text.Excerpts;
import dev.juez.files.concurrent.ThreadPool;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Reads a program's standard error as fast as it comes, and keeps only its start and its end. */
final class StandardErrorReader {
    private static final int KEPT_EACH_END = 8 << 10;
    private static final int PIPE_BYTES = 64 << 10;
    private static final long END_WAIT_MILLIS = 250;

    private final CountDownLatch ended = new CountDownLatch(1);
    private final byte[] kept = new byte[2 * KEPT_EACH_END];
    private int length;
    private boolean cut;

    void start(InputStream stream) {
        ThreadPool.daemon(() -> drain(stream)).start();
    }

    private void drain(InputStream stream) {
        var chunk = new byte[PIPE_BYTES];
        try {
            for (int count = stream.read(chunk); count >= 0; count = stream.read(chunk)) {
                for (int from = 0; from < count; from += KEPT_EACH_END) {
                    keep(chunk, from, Math.min(KEPT_EACH_END, count - from));
                }
            }
        } catch (IOException e) {
            // The pipe was closed under the reader because the run is over.
        } finally {
            ended.countDown();
        }
    }

    private synchronized void keep(byte[] chunk, int from, int count) {
        int excess = length + count - kept.length;
        if (excess > 0) {
            System.arraycopy(kept, KEPT_EACH_END + excess, kept, KEPT_EACH_END, length - KEPT_EACH_END - excess);
            length -= excess;
            cut = true;
        }
        System.arraycopy(chunk, from, kept, length, count);
        length += count;
    }

    /** Waits briefly for the stream to end, and tells whether it did. */
    boolean awaitEnd() {
        try {
            return ended.await(END_WAIT_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    synchronized String text() {
        return cut ? Excerpts.joinStartAndEnd(kept) : new String(kept, 0, length, UTF_8);
    }
}
