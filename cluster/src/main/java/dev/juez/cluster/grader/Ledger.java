package dev.juez.cluster.grader;

import dev.juez.checker.Reason;
import dev.juez.checker.remote.RemoteSubmission;
import dev.juez.cluster.wire.Mail;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;

/** The jobs that are not done. The first result for each counts, and any other finds it gone. Any thread may use it. */
public final class Ledger {
    /** How often a job that a worker left unfinished is tried again. Each retry runs alone, so a death is its own doing. */
    private static final int MOST_RETRIES = 3;

    private static final Duration QUIET = Duration.ofSeconds(4);

    private final Duration patience;
    private final Runnable onNewJob;
    private final Progress progress;
    private final NavigableMap<Long, Pending> pending = new TreeMap<>();
    private final Map<List<String>, Wait> waits = new HashMap<>();
    private long numbers;
    private long lastContact = System.nanoTime();
    private boolean cancelled;

    /** A job, and the languages that it needs. */
    static final class Pending {
        final Mail.Job job;
        final List<String> languages;
        private final CompletableFuture<Result> result = new CompletableFuture<>();
        private int retries;
        private boolean underWay;

        private Pending(Mail.Job job, List<String> languages) {
            this.job = job;
            this.languages = languages;
        }
    }

    /** Since when some languages have had no worker, and whether that has been said. */
    private record Wait(long since, boolean told) {}

    public Ledger(Duration patience, Runnable onNewJob, Progress progress) {
        this.patience = patience;
        this.onNewJob = onNewJob;
        this.progress = progress;
    }

    /**
     * Opens a job, which ends when it has been done somewhere or given up, or the ledger is cancelled.
     *
     * @throws CancellationException if it already is
     */
    public synchronized CompletableFuture<Result> open(Mail.Work work, List<String> languages) {
        if (cancelled) {
            throw new CancellationException();
        }
        var job = new Pending(new Mail.Job(++numbers, work), languages);
        pending.put(numbers, job);
        onNewJob.run();
        return job.result;
    }

    /** Those with greater numbers, in order. */
    synchronized List<Pending> after(long number) {
        return List.copyOf(pending.tailMap(number, false).values());
    }

    synchronized void complete(long number, Result result) {
        var job = pending.remove(number);
        if (job != null) {
            job.result.complete(result);
        }
    }

    synchronized boolean mayRetry(long number) {
        var job = pending.get(number);
        if (job != null && job.underWay && job.retries++ == MOST_RETRIES) {
            fail(job, Reason.of("kills-workers", MOST_RETRIES + 1));
        }
        noteUnderWay(number, false);
        return pending.containsKey(number);
    }

    /** Hears that a worker has begun a job, or has left it for a reason that is not to be held against the job. */
    synchronized void noteUnderWay(long number, boolean underWay) {
        Optional.ofNullable(pending.get(number)).ifPresent(job -> job.underWay = underWay);
    }

    /** Hears, from the broker, whether any worker takes jobs in these languages. */
    synchronized void noteWorkers(List<String> languages, boolean any) {
        lastContact = System.nanoTime();
        var waiting = any
                ? List.<Pending>of()
                : after(0).stream()
                        .filter(job -> job.languages.equals(languages))
                        .toList();
        if (any) {
            waits.remove(languages);
        }
        if (waiting.isEmpty()) {
            return;
        }
        var wait = waits.computeIfAbsent(languages, unseen -> new Wait(lastContact, false));
        var names = String.join(" + ", languages);
        if (!wait.told && hasPassed(Collections.min(List.of(QUIET, patience)), wait.since)) {
            progress.warn(Message.of("cluster", "waiting", waiting.size(), names, patience.toSeconds()));
            waits.put(languages, new Wait(wait.since, true));
        }
        if (hasPassed(patience, wait.since)) {
            waiting.forEach(job -> fail(job, Reason.of("no-worker", names)));
        }
    }

    /** Hears that a new connection stands. What happened before it was the broker's doing, and not the jobs'. */
    synchronized void noteBroker() {
        lastContact = System.nanoTime();
        waits.clear();
        for (var job : pending.values()) {
            job.retries = 0;
            job.underWay = false;
        }
    }

    /** Hears that the broker is still away. */
    public synchronized void noteNoBroker() {
        if (hasPassed(patience, lastContact)) {
            after(0).forEach(job -> fail(job, Reason.of("no-broker")));
        }
    }

    private static boolean hasPassed(Duration time, long since) {
        return System.nanoTime() - since >= time.toNanos();
    }

    private void fail(Pending job, Reason reason) {
        complete(job.job.number(), new Result(RemoteSubmission.Outcome.failed(reason), null));
    }

    /** Ends every wait. */
    public synchronized void cancel() {
        cancelled = true;
        pending.values().forEach(job -> job.result.cancel(false));
        pending.clear();
    }
}
