package dev.juez.cluster.grader;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import dev.juez.cluster.wire.Mail;
import dev.juez.cluster.wire.Wire;
import dev.juez.files.concurrent.ThreadPool;
import java.io.IOException;

/**
 * Sends the pieces that workers ask for. They can fill the teacher's uplink for minutes, so they have a connection and a
 * thread of their own, and the offers by which workers know that the grader is alive never queue behind them.
 */
final class Supply implements AutoCloseable {
    private final ThreadPool sender = new ThreadPool(1);
    private final Channel channel;
    private final Depot depot;

    Supply(Connection connection, Depot depot) throws IOException {
        this.depot = depot;
        channel = connection.createChannel();
    }

    void send(Mail.Want want, String worker, AMQP.BasicProperties properties) {
        var unused = sender.submit(() -> {
            Wire.send(channel, "", worker, properties, depot.piece(want.blob(), want.offset()));
            return want;
        });
    }

    /** Throws if its connection is gone, and so a piece that a worker waits for may be too. */
    void check() {
        if (!channel.isOpen()) {
            throw channel.getCloseReason();
        }
    }

    @Override
    public void close() {
        sender.close();
    }
}
