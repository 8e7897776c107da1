package dev.juez.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.PossibleAuthenticationFailureException;
import dev.juez.cluster.protocol.BrokerLink;
import dev.juez.cluster.protocol.WireProtocol;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.concurrent.ThreadPool;
import dev.juez.files.text.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import javax.net.ssl.TrustManagerFactory;

/**
 * The address and credentials of a RabbitMQ broker. The password never appears in its {@code toString} or in an error.
 */
public final class Broker {
    /** The password runs to the last {@code @}, so that one with signs in it needs no escapes. */
    private static final Pattern ADDRESS = Pattern.compile(
            "(?is)(amqps?)://(?:([^:/]+?)(?::(.*))?@)?([\\w.-]+|\\[[\\da-f:.]+])(?::(\\d{1,5}))?(?:/([^/?#@]*))?");

    /** After two missed heartbeats the broker takes a frozen worker for dead, and redelivers its jobs. */
    private static final int HEARTBEAT_SECONDS = 5;

    private static final int TIMEOUT_MILLIS = 15_000;

    private final ConnectionFactory factory = new ConnectionFactory();
    private final String shown;

    /**
     * A broker at {@code amqp://USER:PASSWORD@HOST:PORT/VHOST}, or at {@code amqps://…} over TLS, with its certificate and
     * host name checked.
     *
     * @param authority a PEM file with the certificates to trust, in place of the system's
     * @throws BadInputException if the address or the file is not one
     */
    public Broker(String address, Optional<Path> authority) {
        var parts = ADDRESS.matcher(address.strip());
        if (!parts.matches() || (parts.group(5) != null && Integer.parseInt(parts.group(5)) > 65_535)) {
            throw new BadInputException(Message.of("cluster", "broker.address"));
        }
        if (parts.group(1).equalsIgnoreCase("amqps")) {
            factory.useSslProtocol(sslContext(authority));
            factory.enableHostnameVerification();
        } else if (authority.isPresent()) {
            throw new BadInputException(Message.of("cluster", "broker.authority-unused"));
        }
        factory.setHost(parts.group(4).replaceAll("[\\[\\]]", ""));
        Optional.ofNullable(parts.group(2)).map(Broker::unescaped).ifPresent(factory::setUsername);
        Optional.ofNullable(parts.group(3)).map(Broker::unescaped).ifPresent(factory::setPassword);
        Optional.ofNullable(parts.group(5)).map(Integer::parseInt).ifPresent(factory::setPort);
        Optional.ofNullable(parts.group(6))
                .filter(host -> !host.isEmpty())
                .map(Broker::unescaped)
                .ifPresent(factory::setVirtualHost);
        factory.setAutomaticRecoveryEnabled(false);
        factory.setRequestedHeartbeat(HEARTBEAT_SECONDS);
        factory.setConnectionTimeout(TIMEOUT_MILLIS);
        factory.setChannelRpcTimeout(TIMEOUT_MILLIS);
        factory.setMaxInboundMessageBodySize(WireProtocol.MAX_MESSAGE_BYTES * 2);
        factory.setThreadFactory(ThreadPool::daemon);
        shown = parts.group(1) + "://" + parts.group(4) + ":" + factory.getPort()
                + (factory.getVirtualHost().equals("/") ? "" : "/" + factory.getVirtualHost());
    }

    private static String unescaped(String text) {
        return URLDecoder.decode(text.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
    }

    private static SSLContext sslContext(Optional<Path> authority) {
        try {
            if (authority.isEmpty()) {
                return SSLContext.getDefault();
            }
            var trusted = KeyStore.getInstance(KeyStore.getDefaultType());
            trusted.load(null, null);
            var pem = new ByteArrayInputStream(TextFiles.read(authority.get()).getBytes(UTF_8));
            for (var certificate : CertificateFactory.getInstance("X.509").generateCertificates(pem)) {
                trusted.setCertificateEntry("authority-" + trusted.size(), certificate);
            }
            var managers = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            managers.init(trusted);
            var context = SSLContext.getInstance("TLS");
            context.init(null, managers.getTrustManagers(), null);
            return context;
        } catch (GeneralSecurityException | IOException e) {
            throw new BadInputException(Message.of(
                    "cluster", "broker.authority", authority.map(Path::toString).orElse("")));
        }
    }

    /** Creates a link to this broker, not yet open. The broker lists its connections under {@code name}. */
    BrokerLink link(String name, Progress progress) {
        var blocked = new AtomicBoolean();
        var shortage = Message.of("cluster", "broker.short", shown);
        Callable<Connection> connector = () -> {
            var connection = factory.newConnection(name);
            connection.addBlockedListener(why -> blocked.set(true), () -> blocked.set(false));
            return connection;
        };
        return new BrokerLink(connector, failure -> blocked.getAndSet(false) ? shortage : explain(failure), progress);
    }

    private Message explain(Exception failure) {
        var causes = Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                .toList();
        var last = causes.get(causes.size() - 1);
        var words = String.valueOf(last.getMessage())
                .replaceFirst(".*reply-text=(.*?), class-id.*", "$1")
                .replaceFirst(".*cause: [\\w.]+: ", "");
        if (words.matches("(Frame size is invalid|Unsupported or unrecognized SSL message).*")) {
            return Message.of("cluster", "broker.scheme", shown);
        }
        var key = causes.stream().anyMatch(SSLException.class::isInstance)
                ? "broker.tls"
                : failure instanceof PossibleAuthenticationFailureException
                                || words.matches("(ACCESS_REFUSED|NOT_ALLOWED).*")
                        ? "broker.refused"
                        : "broker.unreachable";
        return Message.of(
                "cluster",
                key,
                shown,
                last.getMessage() == null ? last.getClass().getSimpleName() : words);
    }

    /** Its address, without the user and the password. */
    @Override
    public String toString() {
        return shown;
    }
}
