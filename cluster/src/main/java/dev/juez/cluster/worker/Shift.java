package dev.juez.cluster.worker;

import static java.util.Objects.requireNonNull;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.Delivery;
import com.rabbitmq.client.ShutdownSignalException;
import dev.juez.cluster.wire.Link;
import dev.juez.cluster.wire.Mail;
import dev.juez.cluster.wire.Wire;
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

/** A worker's session: it hears offers, and takes jobs from each queue that it can serve while the offers last. */
public final class Shift implements Link.Session {
    private final Connection connection;
    private final Channel channel;
    private final Bench bench;
    private final Progress progress;
    private final String inbox;
    private final Map<String, Subscription> subscriptions = new ConcurrentHashMap<>();
    private final Map<String, Long> lastOffers = new ConcurrentHashMap<>();
    private final Map<String, CompletableFuture<byte[]>> questions = new ConcurrentHashMap<>();
    private final Set<String> refused = ConcurrentHashMap.newKeySet();

    public Shift(Connection connection, Bench bench, Progress progress) throws IOException {
        this.connection = connection;
        this.bench = bench;
        this.progress = progress;
        channel = connection.createChannel();
        inbox = Wire.openInbox(channel, this::read);
        channel.queueBind(inbox, Wire.OFFERS, "");
    }

    private void read(Delivery delivery) {
        var question = questions.get(String.valueOf(delivery.getProperties().getCorrelationId()));
        try {
            if (question != null) {
                question.complete(delivery.getBody());
            } else if (Wire.otherVersion(delivery).isPresent()) {
                refuse(delivery);
            } else if (Wire.read(delivery).orElse(null) instanceof Mail.Offer offer) {
                consider(offer, Wire.sender(delivery));
            }
        } catch (IOException | ShutdownSignalException e) {
            // The queue is gone since it was offered, or the connection is, which the next tick finds.
        }
    }

    /** The grader learns of the mismatch from the version on the empty reply. */
    private void refuse(Delivery delivery) throws IOException {
        var grader = Wire.sender(delivery);
        if (grader.isPresent() && refused.add(grader.get())) {
            progress.warn(Message.of(
                    "cluster", "version.grader", Wire.otherVersion(delivery).orElseThrow(), Wire.VERSION));
            Wire.send(channel, "", grader.get(), Wire.from(inbox).build(), new byte[0]);
        }
    }

    private void consider(Mail.Offer offer, Optional<String> grader) throws IOException {
        lastOffers.put(offer.queue(), System.nanoTime());
        if (!subscriptions.containsKey(offer.queue())
                && bench.machine()
                        .languages()
                        .keySet()
                        .containsAll(offer.languages().keySet())
                && isAlike(offer, grader)) {
            var own = connection.openChannel();
            if (own.isPresent()) {
                subscriptions.put(offer.queue(), new Subscription(own.get(), offer.queue(), bench, this, progress));
            }
        }
    }

    /** Other rules would give other grades than the teacher's own machine does. */
    private boolean isAlike(Mail.Offer offer, Optional<String> grader) throws IOException {
        for (var wanted : offer.languages().entrySet()) {
            var language = wanted.getKey();
            if (!requireNonNull(bench.machine().languages().get(language))
                    .rules()
                    .equals(wanted.getValue())) {
                if (grader.isPresent() && refused.add(offer.queue())) {
                    progress.warn(Message.of("cluster", "worker.rules", language));
                    Wire.send(
                            channel,
                            "",
                            grader.get(),
                            Wire.from(inbox),
                            new Mail.Unlike(bench.machine().name(), language));
                }
                return false;
            }
        }
        return true;
    }

    @Override
    public void tick() throws IOException {
        channel.queueDeclarePassive(inbox);
        lastOffers.values().removeIf(time -> System.nanoTime() - time > Wire.SILENCE.toNanos());
        subscriptions.values().removeIf(Subscription::endIfStale);
        if (subscriptions.isEmpty()) {
            bench.tidy();
        }
    }

    String inbox() {
        return inbox;
    }

    /** Whether the grader of this queue has been heard lately, in a session that still stands. */
    boolean isOffered(String queue) {
        return channel.isOpen() && lastOffers.containsKey(queue);
    }

    /** Sends mail about a job whose own channel is gone. */
    void tell(String grader, long job, Mail mail) throws IOException {
        Wire.send(channel, "", grader, Wire.about(job, inbox), mail);
    }

    /**
     * A grader's reply to a question about a job.
     *
     * @throws CancellationException once it is no longer wanted
     */
    byte[] ask(String grader, long job, Mail mail, BooleanSupplier wanted) {
        var id = UUID.randomUUID().toString();
        var reply = new CompletableFuture<byte[]>();
        questions.put(id, reply);
        try {
            Wire.send(channel, "", grader, Wire.about(job, inbox).correlationId(id), mail);
            while (wanted.getAsBoolean()) {
                try {
                    return reply.get(1, TimeUnit.SECONDS);
                } catch (TimeoutException e) {
                    // A grader that serves a whole lab can be slow; one that is gone stops offering.
                }
            }
        } catch (IOException | ShutdownSignalException | ExecutionException e) {
            // The job goes back to the broker with the connection.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            questions.remove(id);
        }
        throw new CancellationException();
    }
}
