package dev.juez.cluster.wire;

import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ShutdownSignalException;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.concurrent.ThreadPool;
import dev.juez.files.disk.ExitCleanup;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A connection that comes back. Whatever goes wrong, its session is dropped whole and a new one starts from nothing, so
 * that there is one way to recover and it is always the tested one.
 */
public final class Link implements AutoCloseable {
    private static final Duration TICK = Duration.ofSeconds(1);
    private static final int CLOSING_MILLIS = 2000;

    private final Callable<Connection> dialler;
    private final Function<Exception, Message> explanation;
    private final Progress progress;
    private final Semaphore bell = new Semaphore(0);
    private final ExitCleanup closing = new ExitCleanup(this::stop);
    private volatile boolean closed;
    private volatile @Nullable Thread keeper;
    private final List<Connection> connections = new ArrayList<>();
    private @Nullable Session session;

    /** What is done while the connection lasts, by one thread. */
    public interface Session {
        /** Called every second, and when the link is woken. A failure ends the session. */
        void tick() throws IOException;

        /** Called before the link closes for good. */
        default void leave() throws IOException {}

        /** Called when it is over, for whatever reason. */
        default void drop() {}
    }

    /** Starts a session, with as many connections as it dials. They all end with it. */
    public interface Opener {
        Session on(Callable<Connection> dialler) throws Exception;
    }

    public Link(Callable<Connection> dialler, Function<Exception, Message> explanation, Progress progress) {
        this.dialler = dialler;
        this.explanation = explanation;
        this.progress = progress;
    }

    /**
     * Connects, and keeps connected.
     *
     * @param whileDown called after each attempt to come back that fails
     * @throws BadInputException if the first attempt fails, which is more likely a wrong address than a passing fault
     */
    public void open(Opener opener, Runnable whileDown) {
        step(opener).ifPresent(fault -> {
            throw new BadInputException(fault);
        });
        var thread = ThreadPool.daemon(() -> keep(opener, whileDown));
        keeper = thread;
        thread.start();
    }

    private void keep(Opener opener, Runnable whileDown) {
        try {
            while (!closed) {
                boolean wasUp = session != null;
                var fault = step(opener);
                if (fault.isPresent() && wasUp && !closed) {
                    progress.warn(Message.of("cluster", "link.lost", fault.get()));
                } else if (fault.isPresent()) {
                    whileDown.run();
                } else if (!wasUp) {
                    progress.warn(Message.of("cluster", "link.back"));
                }
                var unused = bell.tryAcquire(TICK.toMillis(), TimeUnit.MILLISECONDS);
                bell.drainPermits();
            }
            if (session != null) {
                session.leave();
            }
        } catch (InterruptedException | IOException | ShutdownSignalException e) {
            // What it leaves on the broker expires by itself.
        } finally {
            hangUp();
        }
    }

    private Optional<Message> step(Opener opener) {
        try {
            if (session == null) {
                session = opener.on(this::dial);
            }
            session.tick();
            return Optional.empty();
        } catch (Exception e) {
            hangUp();
            return Optional.of(explanation.apply(e));
        }
    }

    private Connection dial() throws Exception {
        var connection = dialler.call();
        connections.add(connection);
        return connection;
    }

    private void hangUp() {
        connections.forEach(connection -> connection.abort(CLOSING_MILLIS));
        connections.clear();
        if (session != null) {
            session.drop();
        }
        session = null;
    }

    /** Has the session tick now. */
    public void wake() {
        bell.release();
    }

    private void stop() {
        closed = true;
        wake();
        var thread = keeper;
        try {
            if (thread != null) {
                thread.join(2L * CLOSING_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        closing.close();
    }
}
