package dev.juez.cluster.grader;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import dev.juez.cluster.protocol.ClusterMessage;
import dev.juez.cluster.protocol.WireProtocol;
import dev.juez.files.concurrent.ThreadPool;
import java.io.IOException;

/**
 * Sends the chunks of files that workers request. They can fill the grader's uplink for minutes, so they have their own
 * connection and thread, and never delay the offers by which workers know that the grader is alive.
 */
final class ChunkSender implements AutoCloseable {
    private final ThreadPool sender = new ThreadPool(1);
    private final Channel channel;
    private final BlobServer blobServer;

    ChunkSender(Connection connection, BlobServer blobServer) throws IOException {
        this.blobServer = blobServer;
        channel = connection.createChannel();
    }

    void send(ClusterMessage.ChunkRequest request, String worker, AMQP.BasicProperties properties) {
        var unused = sender.submit(() -> {
            WireProtocol.send(channel, "", worker, properties, blobServer.readChunk(request.blob(), request.offset()));
            return request;
        });
    }

    /** Throws if the data connection has closed, since a chunk that a worker waits for may have been lost with it. */
    void requireConnected() {
        if (!channel.isOpen()) {
            throw channel.getCloseReason();
        }
    }

    @Override
    public void close() {
        sender.close();
    }
}
