package dev.juez.cluster.protocol;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonTypeName;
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

/** Sends and reads {@link ClusterMessage}s over AMQP: the body is gzipped JSON; the type and version are properties. */
public final class WireProtocol {
    /** Increase this with any change to a message, or to a record inside one. */
    public static final int VERSION = 4;

    /** The exchange that copies each offer to every worker. */
    public static final String OFFERS_EXCHANGE = "juez.offers";

    /** The largest message body: half of the smallest default limit of any RabbitMQ version. */
    public static final int MAX_MESSAGE_BYTES = 8 << 20;

    /** The largest JSON text of a message once it is unzipped, or of a test set. */
    public static final int MAX_JSON_BYTES = 64 << 20;

    /** A grader that sends no offer for this long is taken to be gone. */
    public static final Duration OFFER_TIMEOUT = Duration.ofSeconds(8);

    private static final String VERSION_HEADER = "juez-version";
    private static final Pattern QUEUE_NAME = Pattern.compile("juez\\.(jobs|inbox)\\.[0-9a-f-]{36}");
    private static final JsonMapper JSON = BlobJson.builder().build();

    private WireProtocol() {}

    /** A new unique queue name, whose kind is {@code jobs} or {@code inbox}. */
    public static String newQueueName(String kind) {
        return "juez." + kind + "." + UUID.randomUUID();
    }

    static void requireJuezQueue(String queue) {
        if (!QUEUE_NAME.matcher(queue).matches()) {
            throw new IllegalArgumentException("not one of juez's queues");
        }
    }

    /** Declares the offers' exchange and an inbox that lasts as long as the connection; returns the inbox's name. */
    public static String openInbox(Channel channel, Consumer<Delivery> reader) throws IOException {
        var inbox = newQueueName("inbox");
        channel.exchangeDeclare(OFFERS_EXCHANGE, "fanout", true);
        // This message is discarded, but a user without write permission is refused now and not at every job.
        channel.basicPublish("", inbox, null, new byte[0]);
        channel.queueDeclare(inbox, false, true, false, null);
        channel.basicConsume(inbox, true, (tag, delivery) -> reader.accept(delivery), tag -> {});
        return inbox;
    }

    /** The properties of a message whose answer goes to this inbox. */
    public static AMQP.BasicProperties.Builder properties(String inbox) {
        return new AMQP.BasicProperties.Builder().replyTo(inbox).headers(Map.of(VERSION_HEADER, VERSION));
    }

    /**
     * The properties of a message about a job. They hold its number, which is then known even if the body is
     * unreadable.
     */
    public static AMQP.BasicProperties.Builder jobProperties(long job, String inbox) {
        return properties(inbox).messageId(Long.toString(job));
    }

    /** The number of the job that a message is about, if its properties have one. */
    public static Optional<Long> jobNumber(Delivery delivery) {
        return Optional.ofNullable(delivery.getProperties().getMessageId())
                .filter(id -> id.matches("\\d{1,18}"))
                .map(Long::valueOf);
    }

    /** Sends a message to a queue, or through an exchange. Thread-safe. */
    public static void send(
            Channel channel,
            String exchange,
            String queue,
            AMQP.BasicProperties.Builder properties,
            ClusterMessage message)
            throws IOException {
        send(
                channel,
                exchange,
                queue,
                properties.type(typeName(message.getClass())).build(),
                pack(message));
    }

    /** The value of the AMQP {@code type} property for this kind of {@link ClusterMessage}. */
    public static String typeName(Class<?> kind) {
        return requireNonNull(kind.getAnnotation(JsonTypeName.class)).value();
    }

    /** Sends raw bytes to a queue, or through an exchange. Thread-safe. */
    public static void send(
            Channel channel, String exchange, String queue, AMQP.BasicProperties properties, byte[] body)
            throws IOException {
        synchronized (channel) {
            channel.basicPublish(exchange, queue, properties, body);
        }
    }

    /** Encodes a value as gzipped JSON. */
    public static byte[] pack(Object value) throws IOException {
        var bytes = new ByteArrayOutputStream();
        JSON.writeValue(new GZIPOutputStream(bytes), value);
        return bytes.toByteArray();
    }

    /** Decodes a body that {@link #pack} made. */
    public static <T> T unpack(byte[] body, Class<T> type) throws IOException {
        try (var in = new GZIPInputStream(new ByteArrayInputStream(body))) {
            return Optional.ofNullable(JSON.readValue(in.readNBytes(MAX_JSON_BYTES), type))
                    .orElseThrow(() -> new IOException("null"));
        }
    }

    /** A message's protocol version, if it differs from ours. Every version must keep this header and its meaning. */
    public static Optional<String> otherVersion(Delivery delivery) {
        var version = String.valueOf(requireNonNullElse(delivery.getProperties().getHeaders(), Map.<String, Object>of())
                .get(VERSION_HEADER));
        return version.equals(Integer.toString(VERSION))
                ? Optional.empty()
                : Optional.of(version.matches("\\d{1,9}") ? version : "?");
    }

    /** The inbox that a message came from, if it names one. */
    public static Optional<String> sender(Delivery delivery) {
        return Optional.ofNullable(delivery.getProperties().getReplyTo()).filter(QUEUE_NAME.asMatchPredicate());
    }

    /** Decodes a delivery; empty if it is malformed or of another protocol version. */
    public static Optional<ClusterMessage> read(Delivery delivery) {
        for (var kind :
                otherVersion(delivery).isEmpty() ? ClusterMessage.class.getPermittedSubclasses() : new Class<?>[0]) {
            if (typeName(kind).equals(delivery.getProperties().getType())) {
                try {
                    return Optional.of(unpack(delivery.getBody(), kind.asSubclass(ClusterMessage.class)));
                } catch (IOException e) {
                    return Optional.empty();
                }
            }
        }
        return Optional.empty();
    }
}
