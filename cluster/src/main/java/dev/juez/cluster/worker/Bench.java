package dev.juez.cluster.worker;

import static java.util.Objects.requireNonNullElse;

import dev.juez.checker.Code;
import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.Reason;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.remote.RemoteSubmission;
import dev.juez.cluster.wire.Blob;
import dev.juez.cluster.wire.Json;
import dev.juez.cluster.wire.Machine;
import dev.juez.cluster.wire.Mail;
import dev.juez.cluster.wire.Wire;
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

/** Turns a job's blobs into a submission and a test set, within bounds, and has the local judge grade them. */
public final class Bench {
    private final LocalJudge judge;
    private final Stock stock;
    private final Machine machine;
    private final Checkup checkup;
    private final Consumer<Message> log;
    private final Semaphore places;
    private final BlockingQueue<Reason> faults = new LinkedBlockingQueue<>();

    /** @param options those that the judge was opened with */
    public Bench(LocalJudge judge, JudgeOptions options, Stock stock, Machine machine, Consumer<Message> log) {
        this.judge = judge;
        this.stock = stock;
        this.machine = machine;
        this.log = log;
        checkup = new Checkup(options, machine);
        places = new Semaphore(judge.capacity(), true);
    }

    /** Blocks until this machine turns out to be unfit for work, and says why. */
    public Reason awaitFault() throws InterruptedException {
        return faults.take();
    }

    void retire(Reason why) {
        faults.add(why);
    }

    Machine machine() {
        return machine;
    }

    int capacity() {
        return judge.capacity();
    }

    /** Does something in one of its places, or in all of them. */
    void occupy(boolean alone, Runnable task) {
        int count = alone ? capacity() : 1;
        places.acquireUninterruptibly(count);
        try {
            task.run();
        } finally {
            places.release(count);
        }
    }

    /** Frees the disk, if it is idle and holds too much. */
    void tidy() {
        if (stock.isOverfull() && places.tryAcquire(capacity())) {
            try {
                stock.clear();
            } finally {
                places.release(capacity());
            }
        }
    }

    /**
     * What became of a job. One that makes no sense is the judge's failure.
     *
     * @throws Unfit if the failure is this machine's own
     */
    RemoteSubmission.Outcome grade(Mail.Work work, Stock.Source source, Progress progress) {
        var outcome = attempt(work, source, progress);
        var doubt = Checkup.doubt(outcome);
        if (doubt.isPresent() && !checkup.passes()) {
            throw new Unfit(doubt.get());
        }
        // The machine is well now, but may not have been a moment ago.
        return doubt.isPresent() ? attempt(work, source, progress) : outcome;
    }

    private RemoteSubmission.Outcome attempt(Mail.Work work, Stock.Source source, Progress progress) {
        try {
            var testSet = fetch(work.testSet(), TestSet.class, source);
            Bounds.check(testSet);
            return run(work, testSet, fetch(work.code(), Code.class, source), progress);
        } catch (CancellationException | Unfit e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            var reason = e instanceof Rejection rejection ? rejection.reason() : Reason.of("bad-job");
            log.accept(Message.of("cluster", "worker.rejected", reason.message()));
            return RemoteSubmission.Outcome.failed(reason);
        }
    }

    private RemoteSubmission.Outcome run(Mail.Work work, TestSet testSet, Code code, Progress progress) {
        Rejection.unless(code.files().containsKey(code.main()), "bad-job");
        var folder = stock.newPath();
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
            return RemoteSubmission.Outcome.of(entry);
        } catch (IOException | BadInputException e) {
            return RemoteSubmission.Outcome.failed(Unfit.ofDisk(e));
        } finally {
            Stock.discard(folder);
        }
    }

    /** The description, and then every file in it. */
    private <T> T fetch(Blob description, Class<T> type, Stock.Source source) throws IOException {
        Bounds.check(Stream.of(description), Wire.MOST_JSON_BYTES);
        var blobs = new ArrayList<Blob>();
        var value = Json.read(stock.fetch(description, source), type, blob -> {
            Rejection.unless(blobs.add(blob) && blobs.size() <= Bounds.MOST_FILES, "bad-job");
            return stock.placeOf(blob);
        });
        // A submission's files are copied for each name, while a test set's are only pointed to.
        if (type == Code.class) {
            Bounds.check(blobs.stream(), Wire.MOST_JSON_BYTES);
        } else {
            Bounds.check(blobs.stream().distinct(), Bounds.MOST_DATA_BYTES);
        }
        blobs.forEach(blob -> stock.fetch(blob, source));
        return value;
    }
}
