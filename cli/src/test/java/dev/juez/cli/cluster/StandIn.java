package dev.juez.cli.cluster;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.Delivery;
import dev.juez.cluster.wire.Mail;
import dev.juez.cluster.wire.Wire;
import dev.juez.testing.Await;
import dev.juez.testing.RabbitNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;

/** The test itself as a grader or a worker on the lab's broker, so that it can send what juez never would. */
final class StandIn implements AutoCloseable {
    final Channel channel;
    final String inbox;
    private final Connection connection;
    private final List<Delivery> received = new CopyOnWriteArrayList<>();

    StandIn(RabbitNode broker) throws IOException, TimeoutException {
        var factory = new ConnectionFactory();
        factory.setHost("127.0.0.1");
        factory.setPort(broker.port());
        factory.setVirtualHost("juez");
        factory.setUsername("juez");
        factory.setPassword(RabbitNode.PASSWORD);
        factory.setAutomaticRecoveryEnabled(false);
        connection = factory.newConnection();
        channel = connection.createChannel();
        inbox = Wire.openInbox(channel, received::add);
    }

    /** Something that arrived, and where its answer goes. */
    record Letter<T>(T mail, String sender, String id) {}

    /** Takes the oldest mail of this kind that has arrived. */
    <T extends Mail> Optional<Letter<T>> poll(Class<T> kind) {
        for (var delivery : received) {
            var mail = Wire.read(delivery).filter(kind::isInstance).map(kind::cast);
            if (mail.isPresent()) {
                received.remove(delivery);
                var properties = delivery.getProperties();
                return Optional.of(new Letter<>(mail.get(), properties.getReplyTo(), properties.getCorrelationId()));
            }
        }
        return Optional.empty();
    }

    <T extends Mail> Letter<T> await(Class<T> kind) throws IOException {
        var found = new ArrayList<Letter<T>>();
        Await.until(kind, () -> poll(kind).map(found::add).isPresent());
        return found.get(0);
    }

    boolean hasHeard() {
        return !received.isEmpty();
    }

    /** As a worker does: waits for an offer, and takes every job of that queue. */
    void takeJobs() throws IOException {
        channel.queueBind(inbox, Wire.OFFERS, "");
        channel.basicConsume(await(Mail.Offer.class).mail().queue(), true, (tag, job) -> received.add(job), tag -> {});
    }

    void send(String queue, Mail mail) throws IOException {
        Wire.send(channel, "", queue, Wire.from(inbox), mail);
    }

    /** Sends any bytes as mail of this kind. */
    void send(String exchange, String queue, String kind, byte[] body) throws IOException {
        Wire.send(channel, exchange, queue, Wire.from(inbox).type(kind).build(), body);
    }

    /** Sends a body that is no mail, in a message about this job. */
    void sendUnreadable(String queue, String kind, long job) throws IOException {
        var properties = Wire.from(inbox).type(kind).messageId(Long.toString(job));
        Wire.send(channel, "", queue, properties.build(), new byte[] {1});
    }

    /** The properties of a message from a later juez. */
    AMQP.BasicProperties fromTheFuture() {
        return Wire.from(inbox)
                .headers(Map.of("juez-version", Wire.VERSION + 1))
                .build();
    }

    @Override
    public void close() {
        connection.abort();
    }
}
