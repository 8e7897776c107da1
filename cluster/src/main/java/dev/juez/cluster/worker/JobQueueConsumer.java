package dev.juez.cluster.worker;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Delivery;
import com.rabbitmq.client.ShutdownSignalException;
import dev.juez.checker.Reason;
import dev.juez.checker.remote.RemoteSubmission;
import dev.juez.cluster.protocol.ClusterMessage;
import dev.juez.cluster.protocol.WireProtocol;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.concurrent.ThreadPool;
import dev.juez.files.disk.ExitCleanup;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Takes jobs from one grader's queue and runs them. A job is acknowledged only after its result is sent on the same
 * channel, so when the channel closes, the broker redelivers unfinished jobs and this worker abandons them. The
 * exception is the broker's consumer timeout: the job then keeps running here, since another try would take as long.
 */
final class JobQueueConsumer {
    private final Channel channel;
    private final String queue;
    private final JobRunner runner;
    private final WorkerSession session;

    JobQueueConsumer(Channel channel, String queue, JobRunner runner, WorkerSession session, Progress progress)
            throws IOException {
        this.channel = channel;
        this.queue = queue;
        this.runner = runner;
        this.session = session;
        channel.addShutdownListener(cause -> {
            if (isConsumerTimeout(cause)) {
                progress.warn(Message.of("cluster", "worker.consumer-timeout"));
            }
        });
        channel.basicQos(runner.capacity());
        channel.basicConsume(queue, false, (tag, delivery) -> startJob(delivery), tag -> end());
    }

    /** Closes the channel if the grader has stopped offering the queue, and returns whether the channel is closed. */
    boolean endIfStale() {
        if (!session.isOffered(queue)) {
            end();
        }
        return !channel.isOpen();
    }

    /** Whether a job that has begun is worth finishing. */
    private boolean isWanted() {
        return channel.isOpen() || (isConsumerTimeout(channel.getCloseReason()) && session.isOffered(queue));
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

    /** Runs a job on a new thread. A redelivered job may have killed its last worker, so it runs alone. */
    private void startJob(Delivery delivery) {
        ThreadPool.daemon(() -> runner.runInSlot(delivery.getEnvelope().isRedeliver(), () -> {
                    boolean settled = false;
                    try {
                        if (channel.isOpen()) {
                            handle(delivery);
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

    private void handle(Delivery delivery) throws IOException {
        var grader = WireProtocol.sender(delivery).orElse(null);
        var number = WireProtocol.jobNumber(delivery).orElse(null);
        if (grader != null && WireProtocol.read(delivery).orElse(null) instanceof ClusterMessage.Job job) {
            if (!delivery.getEnvelope().isRedeliver()
                    || session.request(
                                            grader,
                                            job.number(),
                                            new ClusterMessage.RetryRequest(job.number()),
                                            channel::isOpen)
                                    .length
                            > 0) {
                grade(job, grader);
            }
        } else if (grader != null && number != null) {
            send(grader, number, failed(number, "bad-job"));
        }
    }

    private void grade(ClusterMessage.Job job, String grader) throws IOException {
        long number = job.number();
        send(grader, number, new ClusterMessage.JobStarted(number));
        try {
            var outcome = runner.grade(
                    job.work(),
                    (blob, offset) -> session.request(
                            grader, number, new ClusterMessage.ChunkRequest(blob, offset), this::isWanted),
                    new CancellingProgress(this::isWanted));
            var done = new ClusterMessage.JobDone(number, runner.machine(), outcome);
            send(
                    grader,
                    number,
                    WireProtocol.pack(done).length > WireProtocol.MAX_MESSAGE_BYTES
                            ? failed(number, "result-size")
                            : done);
        } catch (WorkerFaultException fault) {
            try {
                send(
                        grader,
                        number,
                        new ClusterMessage.WorkerFailed(number, runner.machine().name(), fault.reason()));
            } finally {
                end();
                runner.reportFault(fault.reason());
            }
        }
    }

    private ClusterMessage.JobDone failed(long number, String reason) {
        return new ClusterMessage.JobDone(number, runner.machine(), RemoteSubmission.Outcome.failed(Reason.of(reason)));
    }

    private void send(String grader, long number, ClusterMessage message) throws IOException {
        if (ExitCleanup.isExiting()) {
            throw new CancellationException();
        }
        if (isConsumerTimeout(channel.getCloseReason())) {
            session.send(grader, number, message);
        } else {
            WireProtocol.send(channel, "", grader, WireProtocol.jobProperties(number, session.inbox()), message);
        }
    }
}
