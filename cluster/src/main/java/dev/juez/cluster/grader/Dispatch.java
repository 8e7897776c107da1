package dev.juez.cluster.grader;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.Delivery;
import dev.juez.checker.Reason;
import dev.juez.checker.remote.RemoteSubmission;
import dev.juez.cluster.wire.Link;
import dev.juez.cluster.wire.Mail;
import dev.juez.cluster.wire.Wire;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A grader's session: a queue for each set of languages, filled with all that the ledger has open, and an inbox. The
 * broker removes both if the grader goes without a word.
 */
public final class Dispatch implements Link.Session {
    private static final Duration ROUND = Duration.ofMillis(900);

    /** In place of the broker's 30 minutes, which a job may exceed. RabbitMQ heeds it from 3.12 on. */
    private static final Duration CONSUMER_TIMEOUT = Duration.ofDays(7);

    private final Channel channel;
    private final Ledger ledger;
    private final Supply supply;
    private final Lab lab;
    private final String inbox;
    private final Map<List<String>, String> queues = new ConcurrentHashMap<>();
    private long lastSent;
    private long lastRound = System.nanoTime();

    public Dispatch(Connection connection, Connection forData, Ledger ledger, Depot depot, Lab lab) throws IOException {
        this.ledger = ledger;
        supply = new Supply(forData, depot);
        this.lab = lab;
        channel = connection.createChannel();
        inbox = Wire.openInbox(channel, this::read);
        ledger.noteBroker();
    }

    @Override
    public void tick() throws IOException {
        for (var pending : ledger.after(lastSent)) {
            Wire.send(channel, "", queueFor(pending.languages), Wire.about(pending.job.number(), inbox), pending.job);
            lastSent = pending.job.number();
        }
        if (System.nanoTime() - lastRound >= ROUND.toNanos()) {
            lastRound = System.nanoTime();
            supply.check();
            channel.queueDeclarePassive(inbox);
            for (var queue : queues.entrySet()) {
                // The first fails if it is gone with the jobs in it, and the second renews its lease.
                ledger.noteWorkers(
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
            queue = Wire.newQueue("jobs");
            channel.queueDeclare(queue, true, false, false, queueArguments());
            queues.put(languages, queue);
            offer(queue, languages);
        }
        return queue;
    }

    private static Map<String, Object> queueArguments() {
        return Map.of("x-expires", Wire.SILENCE.toMillis(), "x-consumer-timeout", CONSUMER_TIMEOUT.toMillis());
    }

    private void offer(String queue, List<String> languages) throws IOException {
        var properties = Wire.from(inbox).expiration(Long.toString(Wire.SILENCE.toMillis()));
        Wire.send(channel, Wire.OFFERS, "", properties, new Mail.Offer(queue, lab.rules(languages)));
    }

    private void read(Delivery delivery) {
        Wire.otherVersion(delivery).ifPresent(lab::noteVersion);
        var mail = Wire.read(delivery).orElse(null);
        if (mail instanceof Mail.Done done) {
            ledger.complete(done.number(), new Result(done.outcome(), done.machine()));
        } else if (mail instanceof Mail.Begun begun) {
            ledger.noteUnderWay(begun.number(), true);
        } else if (mail instanceof Mail.Quit quit) {
            ledger.noteUnderWay(quit.number(), false);
            lab.noteQuit(quit);
        } else if (mail instanceof Mail.Unlike unlike) {
            lab.noteUnlike(unlike);
        } else if (mail instanceof Mail.Want want) {
            Wire.sender(delivery).ifPresent(worker -> supply.send(want, worker, answering(delivery)));
        } else if (mail instanceof Mail.Retry retry) {
            reply(delivery, new byte[ledger.mayRetry(retry.number()) ? 1 : 0]);
        } else if (mail == null) {
            Wire.jobOf(delivery).ifPresent(number -> failUnreadable(number, delivery));
        }
    }

    /** The message will not be sent again, so neither its job nor a worker that asked something may wait on. */
    private void failUnreadable(long number, Delivery delivery) {
        ledger.complete(number, new Result(RemoteSubmission.Outcome.failed(Reason.of("bad-result")), null));
        if (delivery.getProperties().getCorrelationId() != null) {
            reply(delivery, new byte[0]);
        }
    }

    private AMQP.BasicProperties answering(Delivery request) {
        return Wire.from(inbox)
                .correlationId(request.getProperties().getCorrelationId())
                .build();
    }

    private void reply(Delivery request, byte[] body) {
        var sender = Wire.sender(request);
        try {
            if (sender.isPresent()) {
                Wire.send(channel, "", sender.get(), answering(request), body);
            }
        } catch (IOException e) {
            // The next tick fails too, and starts a new session.
        }
    }

    @Override
    public void drop() {
        supply.close();
    }

    @Override
    public void leave() throws IOException {
        for (var queue : queues.values()) {
            channel.queueDelete(queue);
        }
    }
}
