package dev.juez.cluster.protocol;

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
 * A connection to the broker that reconnects by itself. After any failure it drops the whole {@link Session} and starts
 * a new one, so that there is a single way to recover.
 */
public final class BrokerLink implements AutoCloseable {
    private static final Duration TICK = Duration.ofSeconds(1);
    private static final int CLOSING_MILLIS = 2000;

    private final Callable<Connection> connector;
    private final Function<Exception, Message> explanation;
    private final Progress progress;
    private final Semaphore wakeUps = new Semaphore(0);
    private final ExitCleanup closing = new ExitCleanup(this::stop);
    private volatile boolean closed;
    private volatile @Nullable Thread sessionThread;
    private final List<Connection> connections = new ArrayList<>();
    private @Nullable Session session;

    /** The work of a grader or a worker during one connection. One thread calls all of these methods. */
    public interface Session {
        /** Called every second, and when the link is woken. A failure ends the session. */
        void tick() throws IOException;

        /** Called before the link closes for good. */
        default void leave() throws IOException {}

        /** Called when the session ends, for whatever reason. */
        default void drop() {}
    }

    /** Starts a session. Every connection that it opens through the connector is closed when the session ends. */
    public interface SessionFactory {
        Session open(Callable<Connection> connector) throws Exception;
    }

    public BrokerLink(Callable<Connection> connector, Function<Exception, Message> explanation, Progress progress) {
        this.connector = connector;
        this.explanation = explanation;
        this.progress = progress;
    }

    /**
     * Connects, and reconnects in the background whenever the connection is lost.
     *
     * @param whileDown called after each failed attempt to reconnect
     * @throws BadInputException if the first attempt fails, which is more likely a wrong address than a passing fault
     */
    public void open(SessionFactory sessionFactory, Runnable whileDown) {
        tickOrConnect(sessionFactory).ifPresent(fault -> {
            throw new BadInputException(fault);
        });
        var thread = ThreadPool.daemon(() -> keepConnected(sessionFactory, whileDown));
        sessionThread = thread;
        thread.start();
    }

    private void keepConnected(SessionFactory sessionFactory, Runnable whileDown) {
        try {
            while (!closed) {
                boolean wasUp = session != null;
                var fault = tickOrConnect(sessionFactory);
                if (fault.isPresent() && wasUp && !closed) {
                    progress.warn(Message.of("cluster", "link.lost", fault.get()));
                } else if (fault.isPresent()) {
                    whileDown.run();
                } else if (!wasUp) {
                    progress.warn(Message.of("cluster", "link.back"));
                }
                var unused = wakeUps.tryAcquire(TICK.toMillis(), TimeUnit.MILLISECONDS);
                wakeUps.drainPermits();
            }
            if (session != null) {
                session.leave();
            }
        } catch (InterruptedException | IOException | ShutdownSignalException e) {
            // The queues left on the broker expire by themselves.
        } finally {
            disconnect();
        }
    }

    private Optional<Message> tickOrConnect(SessionFactory sessionFactory) {
        try {
            if (session == null) {
                session = sessionFactory.open(this::connect);
            }
            session.tick();
            return Optional.empty();
        } catch (Exception e) {
            disconnect();
            return Optional.of(explanation.apply(e));
        }
    }

    private Connection connect() throws Exception {
        var connection = connector.call();
        connections.add(connection);
        return connection;
    }

    private void disconnect() {
        connections.forEach(connection -> connection.abort(CLOSING_MILLIS));
        connections.clear();
        if (session != null) {
            session.drop();
        }
        session = null;
    }

    /** Makes the session tick now, without waiting for the next second. */
    public void wake() {
        wakeUps.release();
    }

    private void stop() {
        closed = true;
        wake();
        var thread = sessionThread;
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
