package dev.juez.cluster;

import dev.juez.checker.Judge;
import dev.juez.checker.JudgeOptions;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.remote.RemoteSubmission;
import dev.juez.cluster.grader.BlobServer;
import dev.juez.cluster.grader.GraderSession;
import dev.juez.cluster.grader.JobResult;
import dev.juez.cluster.grader.OpenJobs;
import dev.juez.cluster.grader.ResultCheckpoint;
import dev.juez.cluster.grader.WorkerMonitor;
import dev.juez.cluster.protocol.BrokerLink;
import dev.juez.cluster.protocol.ClusterMessage;
import dev.juez.cluster.protocol.WorkerInfo;
import dev.juez.files.BadInputException;
import dev.juez.files.Progress;
import dev.juez.files.concurrent.ThreadPool;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * A {@link Judge} that sends each submission to workers on other machines. Closing it deletes its queues on the broker.
 */
public final class RemoteJudge implements Judge, AutoCloseable {
    private final Options options;
    private final BlobServer blobServer = new BlobServer();
    private final ResultCheckpoint checkpoint;
    private final OpenJobs openJobs;
    private final WorkerMonitor monitor;
    private final BrokerLink link;

    /**
     * The settings of a remote judge.
     *
     * @param local its languages identify each submission's language; its cache and fail-fast settings apply to the
     *     workers too
     * @param patience how long a job waits without a broker, or without a worker for its language, before it gets
     *     {@code JE}
     */
    public record Options(Broker broker, JudgeOptions local, Duration patience) {}

    /**
     * Connects to the broker.
     *
     * @param progress is warned of lost connections, of jobs that wait for a worker, and of workers that differ
     * @throws BadInputException if the broker cannot be reached, or refuses the connection
     */
    public RemoteJudge(Options options, Progress progress) {
        this.options = options;
        checkpoint = new ResultCheckpoint(options.local().cache());
        link = options.broker().link("juez grade", progress);
        openJobs = new OpenJobs(options.patience(), link::wake, progress);
        monitor = new WorkerMonitor(options.local().languages(), progress);
        link.open(
                connector -> new GraderSession(connector.call(), connector.call(), openJobs, blobServer, monitor),
                openJobs::onReconnectFailed);
    }

    @Override
    public Report.Entry judge(Submission submission, TestSet testSet, Progress progress) {
        return order(submission, testSet, progress).get();
    }

    @Override
    public Supplier<Report.Entry> order(Submission submission, TestSet testSet, Progress progress) {
        return order(submission, testSet, false, progress);
    }

    @Override
    public Supplier<Report.Entry> orderDiagnosed(Submission submission, TestSet testSet, Progress progress) {
        return order(submission, testSet, true, progress);
    }

    private Supplier<Report.Entry> order(Submission submission, TestSet testSet, boolean diagnose, Progress progress) {
        var remoteSubmission =
                new RemoteSubmission(submission, testSet, options.local().languages());
        var entry = remoteSubmission
                .entryIfRejected()
                .map(CompletableFuture::completedFuture)
                .orElseGet(() -> send(remoteSubmission, testSet, diagnose))
                .whenComplete((done, fault) -> progress.advance(testSet.cases().size()));
        return () -> ThreadPool.await(entry);
    }

    private CompletableFuture<Report.Entry> send(RemoteSubmission remoteSubmission, TestSet testSet, boolean diagnose) {
        ClusterMessage.Work work;
        try {
            work = new ClusterMessage.Work(
                    blobServer.register(testSet),
                    blobServer.register(remoteSubmission.code()),
                    List.copyOf(new TreeSet<>(options.local().stopAt())),
                    options.local().cache().isEmpty(),
                    diagnose);
        } catch (BlobServer.UnreadableFileException e) {
            return CompletableFuture.completedFuture(remoteSubmission.entry(
                    RemoteSubmission.Outcome.failed(Reason.of("unreadable-case", e.file())), null));
        }
        var key = new ResultCheckpoint.Key(work, monitor.languageFingerprints(remoteSubmission.languages()));
        var saved = checkpoint.load(key);
        saved.ifPresent(result -> monitor.onResultFromCheckpoint());
        return saved.map(CompletableFuture::completedFuture)
                .orElseGet(() -> openJobs.open(work, remoteSubmission.languages()))
                .thenApply(result -> entry(remoteSubmission, key, result));
    }

    private Report.Entry entry(RemoteSubmission remoteSubmission, ResultCheckpoint.Key key, JobResult result) {
        var machine = Optional.ofNullable(result.machine());
        machine.ifPresent(it -> monitor.onResult(it, remoteSubmission.languages()));
        var worker = machine.map(WorkerInfo::name).orElse(null);
        try {
            var entry = remoteSubmission.entry(result.outcome(), worker);
            checkpoint.save(key, result);
            return entry;
        } catch (IllegalArgumentException e) {
            return remoteSubmission.entry(RemoteSubmission.Outcome.failed(Reason.of("bad-result")), worker);
        }
    }

    /** Deletes the results that were saved for resuming an interrupted grading. Call it once the report is saved. */
    public void finish() {
        checkpoint.clear();
    }

    /** Always the sandbox, since a worker runs nothing outside it. */
    @Override
    public String isolation() {
        return "landlock";
    }

    @Override
    public int capacity() {
        return Runtime.getRuntime().availableProcessors();
    }

    @Override
    public void close() {
        openJobs.cancel();
        link.close();
        blobServer.close();
    }
}
