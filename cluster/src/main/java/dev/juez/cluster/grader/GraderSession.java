package dev.juez.cluster.grader;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.Delivery;
import dev.juez.checker.Reason;
import dev.juez.checker.remote.RemoteSubmission;
import dev.juez.cluster.protocol.BrokerLink;
import dev.juez.cluster.protocol.ClusterMessage;
import dev.juez.cluster.protocol.WireProtocol;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A grader's work during one connection. It declares a job queue for each set of languages, publishes the open jobs
 * there, offers the queues to all workers about once a second, and reads the workers' messages from its inbox. If the
 * grader dies, the broker removes these queues by itself.
 */
public final class GraderSession implements BrokerLink.Session {
    private static final Duration OFFER_INTERVAL = Duration.ofMillis(900);

    /** Replaces the broker's default of 30 minutes, which a job may exceed. RabbitMQ honours it from 3.12 on. */
    private static final Duration CONSUMER_TIMEOUT = Duration.ofDays(7);

    private final Channel channel;
    private final OpenJobs openJobs;
    private final ChunkSender chunkSender;
    private final WorkerMonitor monitor;
    private final String inbox;
    private final Map<List<String>, String> queues = new ConcurrentHashMap<>();
    private long lastSent;
    private long lastOfferTime = System.nanoTime();

    public GraderSession(
            Connection connection,
            Connection dataConnection,
            OpenJobs openJobs,
            BlobServer blobServer,
            WorkerMonitor monitor)
            throws IOException {
        this.openJobs = openJobs;
        chunkSender = new ChunkSender(dataConnection, blobServer);
        this.monitor = monitor;
        channel = connection.createChannel();
        inbox = WireProtocol.openInbox(channel, this::receive);
        openJobs.onConnected();
    }

    @Override
    public void tick() throws IOException {
        for (var pending : openJobs.numberedAfter(lastSent)) {
            WireProtocol.send(
                    channel,
                    "",
                    queueFor(pending.languages),
                    WireProtocol.jobProperties(pending.job.number(), inbox),
                    pending.job);
            lastSent = pending.job.number();
        }
        if (System.nanoTime() - lastOfferTime >= OFFER_INTERVAL.toNanos()) {
            lastOfferTime = System.nanoTime();
            chunkSender.requireConnected();
            channel.queueDeclarePassive(inbox);
            for (var queue : queues.entrySet()) {
                // The passive declaration fails if the queue was lost with its jobs; the other delays its expiry.
                openJobs.onWorkersChecked(
                        queue.getKey(),
                        channel.queueDeclarePassive(queue.getValue()).getConsumerCount() > 0);
                channel.queueDeclare(queue.getValue(), true, false, false, queueArguments());
                offer(queue.getValue(), queue.getKey());
            }
        }
    }

    private String queueFor(List<String> languages) throws IOException {
        var queue = queues.get(languages);
        if (queue == null) {
            queue = WireProtocol.newQueueName("jobs");
            channel.queueDeclare(queue, true, false, false, queueArguments());
            queues.put(languages, queue);
            offer(queue, languages);
        }
        return queue;
    }

    private static Map<String, Object> queueArguments() {
        return Map.of(
                "x-expires", WireProtocol.OFFER_TIMEOUT.toMillis(), "x-consumer-timeout", CONSUMER_TIMEOUT.toMillis());
    }

    private void offer(String queue, List<String> languages) throws IOException {
        var properties =
                WireProtocol.properties(inbox).expiration(Long.toString(WireProtocol.OFFER_TIMEOUT.toMillis()));
        WireProtocol.send(
                channel,
                WireProtocol.OFFERS_EXCHANGE,
                "",
                properties,
                new ClusterMessage.Offer(queue, monitor.languageFingerprints(languages)));
    }

    private void receive(Delivery delivery) {
        WireProtocol.otherVersion(delivery).ifPresent(monitor::onOtherProtocolVersion);
        var message = WireProtocol.read(delivery).orElse(null);
        if (message instanceof ClusterMessage.JobDone done) {
            openJobs.complete(done.number(), new JobResult(done.outcome(), done.machine()));
        } else if (message instanceof ClusterMessage.JobStarted started) {
            openJobs.setRunning(started.number(), true);
        } else if (message instanceof ClusterMessage.WorkerFailed failure) {
            openJobs.setRunning(failure.number(), false);
            monitor.onWorkerFailed(failure);
        } else if (message instanceof ClusterMessage.RulesMismatch mismatch) {
            monitor.onRulesMismatch(mismatch);
        } else if (message instanceof ClusterMessage.ChunkRequest request) {
            WireProtocol.sender(delivery)
                    .ifPresent(worker -> chunkSender.send(request, worker, replyProperties(delivery)));
        } else if (message instanceof ClusterMessage.RetryRequest retry) {
            reply(delivery, new byte[openJobs.mayRetry(retry.number()) ? 1 : 0]);
        } else if (message == null) {
            WireProtocol.jobNumber(delivery).ifPresent(number -> failUnreadable(number, delivery));
        }
    }

    /**
     * Fails the job that an unreadable message is about, and answers any request in it, so that neither waits forever.
     */
    private void failUnreadable(long number, Delivery delivery) {
        openJobs.complete(number, new JobResult(RemoteSubmission.Outcome.failed(Reason.of("bad-result")), null));
        if (delivery.getProperties().getCorrelationId() != null) {
            reply(delivery, new byte[0]);
        }
    }

    private AMQP.BasicProperties replyProperties(Delivery request) {
        return WireProtocol.properties(inbox)
                .correlationId(request.getProperties().getCorrelationId())
                .build();
    }

    private void reply(Delivery request, byte[] body) {
        var sender = WireProtocol.sender(request);
        try {
            if (sender.isPresent()) {
                WireProtocol.send(channel, "", sender.get(), replyProperties(request), body);
            }
        } catch (IOException e) {
            // The next tick fails too, and starts a new session.
        }
    }

    @Override
    public void drop() {
        chunkSender.close();
    }

    @Override
    public void leave() throws IOException {
        for (var queue : queues.values()) {
            channel.queueDelete(queue);
        }
    }
}
