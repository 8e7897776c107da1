package dev.juez.cluster.worker;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Delivery;
import com.rabbitmq.client.ShutdownSignalException;
import dev.juez.checker.Reason;
import dev.juez.checker.Shipment;
import dev.juez.cluster.wire.Mail;
import dev.juez.cluster.wire.Wire;
import dev.juez.files.Cleanup;
import dev.juez.files.Threads;
import java.io.IOException;
import java.util.concurrent.CancellationException;

/**
 * The jobs that the broker deals from one queue. A job is acknowledged only after its result is sent, and both go by this
 * channel, so whatever is unfinished when the channel ends is dealt again, and its result is dropped.
 */
final class Subscription {
    private final Channel channel;
    private final Bench bench;
    private final Shift shift;
    private volatile long lastOffer = System.nanoTime();

    Subscription(Channel channel, String queue, Bench bench, Shift shift) throws IOException {
        this.channel = channel;
        this.bench = bench;
        this.shift = shift;
        channel.basicQos(bench.capacity());
        channel.basicConsume(queue, false, (tag, delivery) -> take(delivery), tag -> end());
    }

    void renew() {
        lastOffer = System.nanoTime();
    }

    /** Whether it is over, as it is once its grader has fallen silent. */
    boolean endIfStale() {
        if (System.nanoTime() - lastOffer > Wire.SILENCE.toNanos()) {
            end();
        }
        return !channel.isOpen();
    }

    private void end() {
        try {
            channel.abort();
        } catch (IOException e) {
            // It is closed all the same.
        }
    }

    /** A job that another worker left may be what killed it, so it has this one to itself. */
    private void take(Delivery delivery) {
        Threads.daemon(() -> bench.occupy(delivery.getEnvelope().isRedeliver(), () -> {
                    boolean settled = false;
                    try {
                        if (channel.isOpen()) {
                            serve(delivery);
                            channel.basicAck(delivery.getEnvelope().getDeliveryTag(), false);
                        }
                        settled = true;
                    } catch (IOException | ShutdownSignalException | CancellationException e) {
                        // The grader, the broker or this worker is going away.
                    } finally {
                        if (!settled) {
                            end();
                        }
                    }
                }))
                .start();
    }

    private void serve(Delivery delivery) throws IOException {
        var grader = Wire.sender(delivery).orElse(null);
        if (grader == null || !(Wire.read(delivery).orElse(null) instanceof Mail.Job job)) {
            return;
        }
        if (delivery.getEnvelope().isRedeliver()
                && shift.ask(grader, new Mail.Retry(job.number()), channel::isOpen).length == 0) {
            return;
        }
        tell(grader, new Mail.Begun(job.number()));
        try {
            var outcome = bench.grade(
                    job.work(),
                    (blob, offset) -> shift.ask(grader, new Mail.Want(blob, offset), channel::isOpen),
                    new Watch(channel::isOpen));
            var done = new Mail.Done(job.number(), bench.machine(), outcome);
            if (Wire.pack(done).length > Wire.MOST_BYTES) {
                done = new Mail.Done(job.number(), bench.machine(), Shipment.Outcome.failed(Reason.of("result-size")));
            }
            tell(grader, done);
        } catch (Unfit unfit) {
            try {
                tell(grader, new Mail.Quit(job.number(), bench.machine().name(), unfit.reason()));
            } finally {
                end();
                bench.retire(unfit.reason());
            }
        }
    }

    private void tell(String grader, Mail mail) throws IOException {
        if (Cleanup.isExiting()) {
            throw new CancellationException();
        }
        Wire.send(channel, "", grader, Wire.from(shift.inbox()), mail);
    }
}
