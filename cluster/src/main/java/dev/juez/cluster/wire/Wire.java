package dev.juez.cluster.wire;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.json.JsonMapper;
import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Delivery;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Mail as messages: JSON under gzip, with its kind and the protocol's version in the properties. */
public final class Wire {
    /** Raised with any change to a message, or to a record in one. */
    public static final int VERSION = 1;

    /** The exchange that copies each offer to every worker. */
    public static final String OFFERS = "juez.offers";

    /** The most that a message may weigh; half of the least limit that a broker has by default. */
    public static final int MOST_BYTES = 8 << 20;

    /** The most that its JSON may, or a test set's. */
    public static final int MOST_JSON_BYTES = 64 << 20;

    /** A grader repeats its offers far more often, so one that is silent for this long is gone. */
    public static final Duration SILENCE = Duration.ofSeconds(8);

    private static final String VERSION_HEADER = "juez-version";
    private static final Pattern OURS = Pattern.compile("juez\\.(jobs|inbox)\\.[0-9a-f-]{36}");
    private static final JsonMapper JSON = Json.builder().build();

    private Wire() {}

    /** A name that no queue has had, for {@code jobs} or an {@code inbox}. */
    public static String newQueue(String kind) {
        return "juez." + kind + "." + UUID.randomUUID();
    }

    static void requireOurs(String queue) {
        if (!OURS.matcher(queue).matches()) {
            throw new IllegalArgumentException("not one of juez's queues");
        }
    }

    /** Declares the offers' exchange, and a queue that lasts as long as this connection, and listens to it. */
    public static String openInbox(Channel channel, Consumer<Delivery> reader) throws IOException {
        var inbox = newQueue("inbox");
        channel.exchangeDeclare(OFFERS, "fanout", true);
        // It goes nowhere, but a user who may not write to queues is refused now, and not at every job.
        channel.basicPublish("", inbox, null, new byte[0]);
        channel.queueDeclare(inbox, false, true, false, null);
        channel.basicConsume(inbox, true, (tag, delivery) -> reader.accept(delivery), tag -> {});
        return inbox;
    }

    /** The properties of a message whose answer goes to this inbox. */
    public static AMQP.BasicProperties.Builder from(String inbox) {
        return new AMQP.BasicProperties.Builder().replyTo(inbox).headers(Map.of(VERSION_HEADER, VERSION));
    }

    /** The same for one about a job. The number is outside the body, so that it is known even if that cannot be read. */
    public static AMQP.BasicProperties.Builder about(long job, String inbox) {
        return from(inbox).messageId(Long.toString(job));
    }

    /** The job that a message is about, if it says. */
    public static Optional<Long> jobOf(Delivery delivery) {
        return Optional.ofNullable(delivery.getProperties().getMessageId())
                .filter(id -> id.matches("\\d{1,18}"))
                .map(Long::valueOf);
    }

    /** Sends mail to a queue, or through an exchange. Any thread may. */
    public static void send(
            Channel channel, String exchange, String queue, AMQP.BasicProperties.Builder properties, Mail mail)
            throws IOException {
        send(
                channel,
                exchange,
                queue,
                properties.type(mail.getClass().getSimpleName()).build(),
                pack(mail));
    }

    /** The same for bytes. */
    public static void send(
            Channel channel, String exchange, String queue, AMQP.BasicProperties properties, byte[] body)
            throws IOException {
        synchronized (channel) {
            channel.basicPublish(exchange, queue, properties, body);
        }
    }

    /** A value as a message's body. */
    public static byte[] pack(Object value) throws IOException {
        var bytes = new ByteArrayOutputStream();
        JSON.writeValue(new GZIPOutputStream(bytes), value);
        return bytes.toByteArray();
    }

    /** The value in a body. */
    public static <T> T unpack(byte[] body, Class<T> type) throws IOException {
        try (var in = new GZIPInputStream(new ByteArrayInputStream(body))) {
            return Optional.ofNullable(JSON.readValue(in.readNBytes(MOST_JSON_BYTES), type))
                    .orElseThrow(() -> new IOException("null"));
        }
    }

    /** The version that a message says it has, if it is not ours. Every version keeps this header and its meaning. */
    public static Optional<String> otherVersion(Delivery delivery) {
        var version = String.valueOf(requireNonNullElse(delivery.getProperties().getHeaders(), Map.<String, Object>of())
                .get(VERSION_HEADER));
        return version.equals(Integer.toString(VERSION))
                ? Optional.empty()
                : Optional.of(version.matches("\\d{1,9}") ? version : "?");
    }

    /** The inbox that a message came from, if it names one. */
    public static Optional<String> sender(Delivery delivery) {
        return Optional.ofNullable(delivery.getProperties().getReplyTo()).filter(OURS.asMatchPredicate());
    }

    /** The mail in a message; empty if it is of another version, or no mail at all. */
    public static Optional<Mail> read(Delivery delivery) {
        for (var kind : otherVersion(delivery).isEmpty() ? Mail.class.getPermittedSubclasses() : new Class<?>[0]) {
            if (kind.getSimpleName().equals(delivery.getProperties().getType())) {
                try {
                    return Optional.of(unpack(delivery.getBody(), kind.asSubclass(Mail.class)));
                } catch (IOException e) {
                    return Optional.empty();
                }
            }
        }
        return Optional.empty();
    }
}
