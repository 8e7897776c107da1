package dev.juez.cluster;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.Delivery;
import dev.juez.cluster.protocol.ClusterMessage;
import dev.juez.cluster.protocol.WireProtocol;
import dev.juez.testing.Await;
import dev.juez.testing.RabbitNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;

/** Plays a grader or a worker on the test's broker, so that a test can send messages that juez never would. */
final class FakePeer implements AutoCloseable {
    final Channel channel;
    final String inbox;
    private final Connection connection;
    private final List<Delivery> received = new CopyOnWriteArrayList<>();

    FakePeer(RabbitNode broker) throws IOException, TimeoutException {
        var factory = new ConnectionFactory();
        factory.setHost("127.0.0.1");
        factory.setPort(broker.port());
        factory.setVirtualHost("juez");
        factory.setUsername("juez");
        factory.setPassword(RabbitNode.PASSWORD);
        factory.setAutomaticRecoveryEnabled(false);
        connection = factory.newConnection();
        channel = connection.createChannel();
        inbox = WireProtocol.openInbox(channel, received::add);
    }

    /** Something that arrived, and where its answer goes. */
    record Received<T>(T message, String sender, String id) {}

    /** Takes the oldest message of this kind that has arrived. */
    <T extends ClusterMessage> Optional<Received<T>> poll(Class<T> kind) {
        for (var delivery : received) {
            var message = WireProtocol.read(delivery).filter(kind::isInstance).map(kind::cast);
            if (message.isPresent()) {
                received.remove(delivery);
                var properties = delivery.getProperties();
                return Optional.of(
                        new Received<>(message.get(), properties.getReplyTo(), properties.getCorrelationId()));
            }
        }
        return Optional.empty();
    }

    <T extends ClusterMessage> Received<T> await(Class<T> kind) throws IOException {
        var found = new ArrayList<Received<T>>();
        Await.until(kind, () -> poll(kind).map(found::add).isPresent());
        return found.get(0);
    }

    boolean hasReceived() {
        return !received.isEmpty();
    }

    /** As a worker does: waits for an offer, and takes every job of that queue. */
    void takeJobs() throws IOException {
        channel.queueBind(inbox, WireProtocol.OFFERS_EXCHANGE, "");
        channel.basicConsume(
                await(ClusterMessage.Offer.class).message().queue(), true, (tag, job) -> received.add(job), tag -> {});
    }

    void send(String queue, ClusterMessage message) throws IOException {
        WireProtocol.send(channel, "", queue, WireProtocol.properties(inbox), message);
    }

    /** Sends any bytes as message of this kind. */
    void send(String exchange, String queue, String kind, byte[] body) throws IOException {
        WireProtocol.send(
                channel,
                exchange,
                queue,
                WireProtocol.properties(inbox).type(kind).build(),
                body);
    }

    /** Sends a body that is no message, in a message about this job. */
    void sendUnreadable(String queue, String kind, long job) throws IOException {
        var properties = WireProtocol.properties(inbox).type(kind).messageId(Long.toString(job));
        WireProtocol.send(channel, "", queue, properties.build(), new byte[] {1});
    }

    /** The properties of a message from a later juez. */
    AMQP.BasicProperties nextVersionProperties() {
        return WireProtocol.properties(inbox)
                .headers(Map.of("juez-version", WireProtocol.VERSION + 1))
                .build();
    }

    @Override
    public void close() {
        connection.abort();
    }
}
