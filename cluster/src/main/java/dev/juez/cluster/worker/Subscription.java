package dev.juez.cluster.worker;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Delivery;
import com.rabbitmq.client.ShutdownSignalException;
import dev.juez.checker.Reason;
import dev.juez.checker.remote.RemoteSubmission;
import dev.juez.cluster.wire.Mail;
import dev.juez.cluster.wire.Wire;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.concurrent.ThreadPool;
import dev.juez.files.disk.ExitCleanup;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * The jobs that the broker deals from one queue. A job is acknowledged only after its result is sent, and both go by this
 * channel, so whatever is unfinished when the channel ends is dealt again, and its result is dropped. But a job goes on
 * when the broker ends the channel for its consumer timeout, since another try would take just as long.
 */
final class Subscription {
    private final Channel channel;
    private final String queue;
    private final Bench bench;
    private final Shift shift;

    Subscription(Channel channel, String queue, Bench bench, Shift shift, Progress progress) throws IOException {
        this.channel = channel;
        this.queue = queue;
        this.bench = bench;
        this.shift = shift;
        channel.addShutdownListener(cause -> {
            if (isConsumerTimeout(cause)) {
                progress.warn(Message.of("cluster", "worker.consumer-timeout"));
            }
        });
        channel.basicQos(bench.capacity());
        channel.basicConsume(queue, false, (tag, delivery) -> take(delivery), tag -> end());
    }

    /** Whether it is over, as it is once its grader has fallen silent. */
    boolean endIfStale() {
        if (!shift.isOffered(queue)) {
            end();
        }
        return !channel.isOpen();
    }

    /** Whether a job that has begun is worth finishing. */
    private boolean isWanted() {
        return channel.isOpen() || (isConsumerTimeout(channel.getCloseReason()) && shift.isOffered(queue));
    }

    private static boolean isConsumerTimeout(@Nullable ShutdownSignalException cause) {
        return cause != null
                && cause.getReason() instanceof AMQP.Channel.Close close
                && close.getReplyCode() == AMQP.PRECONDITION_FAILED
                && close.getReplyText().contains("timed out");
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
        ThreadPool.daemon(() -> bench.occupy(delivery.getEnvelope().isRedeliver(), () -> {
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
        var number = Wire.jobOf(delivery).orElse(null);
        if (grader != null && Wire.read(delivery).orElse(null) instanceof Mail.Job job) {
            if (!delivery.getEnvelope().isRedeliver()
                    || shift.ask(grader, job.number(), new Mail.Retry(job.number()), channel::isOpen).length > 0) {
                grade(job, grader);
            }
        } else if (grader != null && number != null) {
            tell(grader, number, failed(number, "bad-job"));
        }
    }

    private void grade(Mail.Job job, String grader) throws IOException {
        long number = job.number();
        tell(grader, number, new Mail.Begun(number));
        try {
            var outcome = bench.grade(
                    job.work(),
                    (blob, offset) -> shift.ask(grader, number, new Mail.Want(blob, offset), this::isWanted),
                    new Watch(this::isWanted));
            var done = new Mail.Done(number, bench.machine(), outcome);
            tell(grader, number, Wire.pack(done).length > Wire.MOST_BYTES ? failed(number, "result-size") : done);
        } catch (Unfit unfit) {
            try {
                tell(grader, number, new Mail.Quit(number, bench.machine().name(), unfit.reason()));
            } finally {
                end();
                bench.retire(unfit.reason());
            }
        }
    }

    private Mail.Done failed(long number, String reason) {
        return new Mail.Done(number, bench.machine(), RemoteSubmission.Outcome.failed(Reason.of(reason)));
    }

    private void tell(String grader, long number, Mail mail) throws IOException {
        if (ExitCleanup.isExiting()) {
            throw new CancellationException();
        }
        if (isConsumerTimeout(channel.getCloseReason())) {
            shift.tell(grader, number, mail);
        } else {
            Wire.send(channel, "", grader, Wire.about(number, shift.inbox()), mail);
        }
    }
}
