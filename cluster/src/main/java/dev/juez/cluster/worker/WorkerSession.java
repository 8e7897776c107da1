package dev.juez.cluster.worker;

import static java.util.Objects.requireNonNull;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.Delivery;
import com.rabbitmq.client.ShutdownSignalException;
import dev.juez.cluster.protocol.BrokerLink;
import dev.juez.cluster.protocol.ClusterMessage;
import dev.juez.cluster.protocol.WireProtocol;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;

/**
 * A worker's work during one connection. It listens for graders' offers, and consumes each offered queue whose
 * languages it has, for as long as the offers keep coming.
 */
public final class WorkerSession implements BrokerLink.Session {
    private final Connection connection;
    private final Channel channel;
    private final JobRunner runner;
    private final Progress progress;
    private final String inbox;
    private final Map<String, JobQueueConsumer> subscriptions = new ConcurrentHashMap<>();
    private final Map<String, Long> lastOffers = new ConcurrentHashMap<>();
    private final Map<String, CompletableFuture<byte[]>> pendingReplies = new ConcurrentHashMap<>();
    private final Set<String> refused = ConcurrentHashMap.newKeySet();

    public WorkerSession(Connection connection, JobRunner runner, Progress progress) throws IOException {
        this.connection = connection;
        this.runner = runner;
        this.progress = progress;
        channel = connection.createChannel();
        inbox = WireProtocol.openInbox(channel, this::receive);
        channel.queueBind(inbox, WireProtocol.OFFERS_EXCHANGE, "");
    }

    private void receive(Delivery delivery) {
        var question =
                pendingReplies.get(String.valueOf(delivery.getProperties().getCorrelationId()));
        try {
            if (question != null) {
                question.complete(delivery.getBody());
            } else if (WireProtocol.otherVersion(delivery).isPresent()) {
                refuseOtherVersion(delivery);
            } else if (WireProtocol.read(delivery).orElse(null) instanceof ClusterMessage.Offer offer) {
                subscribeIfAble(offer, WireProtocol.sender(delivery));
            }
        } catch (IOException | ShutdownSignalException e) {
            // The queue was deleted after its offer, or the connection was lost, which the next tick detects.
        }
    }

    /** Warns once, and sends an empty reply whose version header tells the grader of the mismatch. */
    private void refuseOtherVersion(Delivery delivery) throws IOException {
        var grader = WireProtocol.sender(delivery);
        if (grader.isPresent() && refused.add(grader.get())) {
            progress.warn(Message.of(
                    "cluster",
                    "version.grader",
                    WireProtocol.otherVersion(delivery).orElseThrow(),
                    WireProtocol.VERSION));
            WireProtocol.send(
                    channel, "", grader.get(), WireProtocol.properties(inbox).build(), new byte[0]);
        }
    }

    private void subscribeIfAble(ClusterMessage.Offer offer, Optional<String> grader) throws IOException {
        lastOffers.put(offer.queue(), System.nanoTime());
        if (!subscriptions.containsKey(offer.queue())
                && runner.machine()
                        .languages()
                        .keySet()
                        .containsAll(offer.languages().keySet())
                && hasSameRules(offer, grader)) {
            var own = connection.openChannel();
            if (own.isPresent()) {
                subscriptions.put(
                        offer.queue(), new JobQueueConsumer(own.get(), offer.queue(), runner, this, progress));
            }
        }
    }

    /**
     * Whether this worker's language rules match the grader's. If not, grades could differ, so both sides are warned.
     */
    private boolean hasSameRules(ClusterMessage.Offer offer, Optional<String> grader) throws IOException {
        for (var wanted : offer.languages().entrySet()) {
            var language = wanted.getKey();
            if (!requireNonNull(runner.machine().languages().get(language))
                    .rules()
                    .equals(wanted.getValue())) {
                if (grader.isPresent() && refused.add(offer.queue())) {
                    progress.warn(Message.of("cluster", "worker.rules", language));
                    WireProtocol.send(
                            channel,
                            "",
                            grader.get(),
                            WireProtocol.properties(inbox),
                            new ClusterMessage.RulesMismatch(runner.machine().name(), language));
                }
                return false;
            }
        }
        return true;
    }

    @Override
    public void tick() throws IOException {
        channel.queueDeclarePassive(inbox);
        lastOffers.values().removeIf(time -> System.nanoTime() - time > WireProtocol.OFFER_TIMEOUT.toNanos());
        subscriptions.values().removeIf(JobQueueConsumer::endIfStale);
        if (subscriptions.isEmpty()) {
            runner.clearCacheIfOverfull();
        }
    }

    String inbox() {
        return inbox;
    }

    /** Whether this session is still connected, and the queue's grader has offered it recently. */
    boolean isOffered(String queue) {
        return channel.isOpen() && lastOffers.containsKey(queue);
    }

    /** Sends a message about a job on the session's channel, for when the job's own channel has closed. */
    void send(String grader, long job, ClusterMessage message) throws IOException {
        WireProtocol.send(channel, "", grader, WireProtocol.jobProperties(job, inbox), message);
    }

    /**
     * Sends a request about a job to its grader, and waits for the reply.
     *
     * @throws CancellationException if {@code wanted} turns false or the connection is lost
     */
    byte[] request(String grader, long job, ClusterMessage message, BooleanSupplier wanted) {
        var id = UUID.randomUUID().toString();
        var reply = new CompletableFuture<byte[]>();
        pendingReplies.put(id, reply);
        try {
            WireProtocol.send(
                    channel, "", grader, WireProtocol.jobProperties(job, inbox).correlationId(id), message);
            while (wanted.getAsBoolean()) {
                try {
                    return reply.get(1, TimeUnit.SECONDS);
                } catch (TimeoutException e) {
                    // Keep waiting: a busy grader can be slow, and a dead one stops offering, which ends the loop.
                }
            }
        } catch (IOException | ShutdownSignalException | ExecutionException e) {
            // The job goes back to the broker with the connection.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            pendingReplies.remove(id);
        }
        throw new CancellationException();
    }
}
