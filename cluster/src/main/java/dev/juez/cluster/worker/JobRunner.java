package dev.juez.cluster.worker;

import static java.util.Objects.requireNonNullElse;

import dev.juez.checker.Code;
import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.Reason;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.remote.RemoteSubmission;
import dev.juez.cluster.protocol.Blob;
import dev.juez.cluster.protocol.BlobJson;
import dev.juez.cluster.protocol.ClusterMessage;
import dev.juez.cluster.protocol.WireProtocol;
import dev.juez.cluster.protocol.WorkerInfo;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.path.PathNames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Grades jobs on a worker: downloads a job's test set and submission, checks their limits, and calls the local judge.
 */
public final class JobRunner {
    private final LocalJudge judge;
    private final BlobCache blobCache;
    private final WorkerInfo machine;
    private final WorkerHealthCheck healthCheck;
    private final Consumer<Message> log;
    private final Semaphore slots;
    private final BlockingQueue<Reason> faults = new LinkedBlockingQueue<>();

    /** @param options those that the judge was opened with */
    public JobRunner(
            LocalJudge judge, JudgeOptions options, BlobCache blobCache, WorkerInfo machine, Consumer<Message> log) {
        this.judge = judge;
        this.blobCache = blobCache;
        this.machine = machine;
        this.log = log;
        healthCheck = new WorkerHealthCheck(options, machine);
        slots = new Semaphore(judge.capacity(), true);
    }

    /** Blocks until this machine fails by its own fault, and returns the reason. */
    public Reason awaitFault() throws InterruptedException {
        return faults.take();
    }

    void reportFault(Reason why) {
        faults.add(why);
    }

    WorkerInfo machine() {
        return machine;
    }

    int capacity() {
        return judge.capacity();
    }

    /** Waits for a free job slot, or for all of them if the task must run {@code alone}, and runs the task. */
    void runInSlot(boolean alone, Runnable task) {
        int count = alone ? capacity() : 1;
        slots.acquireUninterruptibly(count);
        try {
            task.run();
        } finally {
            slots.release(count);
        }
    }

    /** Empties the blob cache if it is too large and no job is running. */
    void clearCacheIfOverfull() {
        if (blobCache.isOverfull() && slots.tryAcquire(capacity())) {
            try {
                blobCache.clear();
            } finally {
                slots.release(capacity());
            }
        }
    }

    /**
     * Grades a job. A malformed job gets a judge error.
     *
     * @throws WorkerFaultException if this machine, and not the job, is the cause of a failure
     */
    RemoteSubmission.Outcome grade(ClusterMessage.Work work, BlobCache.ChunkSource source, Progress progress) {
        var outcome = attempt(work, source, progress);
        var suspectedFault = WorkerHealthCheck.possibleWorkerFault(outcome);
        if (suspectedFault.isPresent() && !healthCheck.passes()) {
            throw new WorkerFaultException(suspectedFault.get());
        }
        // The machine is healthy now, but the fault may have been a passing one, so try once more.
        return suspectedFault.isPresent() ? attempt(work, source, progress) : outcome;
    }

    private RemoteSubmission.Outcome attempt(
            ClusterMessage.Work work, BlobCache.ChunkSource source, Progress progress) {
        try {
            var testSet = fetch(work.testSet(), TestSet.class, source);
            JobLimits.check(testSet);
            return run(work, testSet, fetch(work.code(), Code.class, source), progress);
        } catch (CancellationException | WorkerFaultException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            var reason = e instanceof JobRejectedException rejection ? rejection.reason() : Reason.of("bad-job");
            log.accept(Message.of("cluster", "worker.rejected", reason.message()));
            return RemoteSubmission.Outcome.failed(reason);
        }
    }

    private RemoteSubmission.Outcome run(ClusterMessage.Work work, TestSet testSet, Code code, Progress progress) {
        JobRejectedException.throwUnless(code.files().containsKey(code.main()), "bad-job");
        var folder = blobCache.newPath();
        try {
            code.layIn(folder);
            var submission =
                    new Submission("", code.main(), PathNames.resolve(folder, code.main()), Optional.of(folder));
            var entry = judge.judge(submission, testSet, Set.copyOf(work.stopAt()), work.fresh(), progress);
            log.accept(Message.of(
                    "cluster",
                    "worker.graded",
                    testSet.id(),
                    requireNonNullElse(entry.language(), "?"),
                    entry.verdict()));
            return RemoteSubmission.Outcome.of(work.diagnose() ? judge.diagnose(submission, testSet, entry) : entry);
        } catch (IOException | BadInputException e) {
            return RemoteSubmission.Outcome.failed(WorkerFaultException.diskFaultReason(e));
        } finally {
            BlobCache.discard(folder);
        }
    }

    /** Downloads the JSON description of a test set or a submission, and then every file that it names. */
    private <T> T fetch(Blob description, Class<T> type, BlobCache.ChunkSource source) throws IOException {
        JobLimits.check(Stream.of(description), WireProtocol.MAX_JSON_BYTES);
        var blobs = new ArrayList<Blob>();
        var value = BlobJson.read(blobCache.fetch(description, source), type, blob -> {
            JobRejectedException.throwUnless(blobs.add(blob) && blobs.size() <= JobLimits.MAX_FILES, "bad-job");
            return blobCache.pathOf(blob);
        });
        // A submission's blob is copied once for each file name, while a test set's is stored only once.
        if (type == Code.class) {
            JobLimits.check(blobs.stream(), WireProtocol.MAX_JSON_BYTES);
        } else {
            JobLimits.check(blobs.stream().distinct(), JobLimits.MAX_DATA_BYTES);
        }
        blobs.forEach(blob -> blobCache.fetch(blob, source));
        return value;
    }
}
