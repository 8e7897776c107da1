package dev.juez.cluster.grader;

import dev.juez.checker.Reason;
import dev.juez.checker.remote.RemoteSubmission;
import dev.juez.cluster.protocol.ClusterMessage;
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

/** The jobs that have no result yet. A job's first result closes it, and later ones are ignored. Thread-safe. */
public final class OpenJobs {
    /**
     * How often a job is retried after its worker dies. A retry runs alone, so that a death can be blamed on the job.
     */
    private static final int MAX_RETRIES = 3;

    private static final Duration WARNING_DELAY = Duration.ofSeconds(4);

    private final Duration patience;
    private final Runnable onNewJob;
    private final Progress progress;
    private final NavigableMap<Long, Pending> pending = new TreeMap<>();
    private final Map<List<String>, WorkerWait> waits = new HashMap<>();
    private long lastNumber;
    private long lastContact = System.nanoTime();
    private boolean cancelled;

    /** A job, and the languages that it needs. */
    static final class Pending {
        final ClusterMessage.Job job;
        final List<String> languages;
        private final CompletableFuture<JobResult> result = new CompletableFuture<>();
        private int retries;
        private boolean running;

        private Pending(ClusterMessage.Job job, List<String> languages) {
            this.job = job;
            this.languages = languages;
        }
    }

    /** Since when a set of languages has had no worker, and whether the user has been warned. */
    private record WorkerWait(long since, boolean warned) {}

    public OpenJobs(Duration patience, Runnable onNewJob, Progress progress) {
        this.patience = patience;
        this.onNewJob = onNewJob;
        this.progress = progress;
    }

    /**
     * Adds a job, whose future completes when a worker returns a result or the grader gives up on it.
     *
     * @throws CancellationException if {@link #cancel} has been called
     */
    public synchronized CompletableFuture<JobResult> open(ClusterMessage.Work work, List<String> languages) {
        if (cancelled) {
            throw new CancellationException();
        }
        var job = new Pending(new ClusterMessage.Job(++lastNumber, work), languages);
        pending.put(lastNumber, job);
        onNewJob.run();
        return job.result;
    }

    /** The open jobs with a greater number than this, in order. */
    synchronized List<Pending> numberedAfter(long number) {
        return List.copyOf(pending.tailMap(number, false).values());
    }

    synchronized void complete(long number, JobResult result) {
        var job = pending.remove(number);
        if (job != null) {
            job.result.complete(result);
        }
    }

    synchronized boolean mayRetry(long number) {
        var job = pending.get(number);
        if (job != null && job.running && job.retries++ == MAX_RETRIES) {
            fail(job, Reason.of("kills-workers", MAX_RETRIES + 1));
        }
        setRunning(number, false);
        return pending.containsKey(number);
    }

    /** Records whether a worker is running the job. Only a job that was running is blamed for a worker's death. */
    synchronized void setRunning(long number, boolean running) {
        Optional.ofNullable(pending.get(number)).ifPresent(job -> job.running = running);
    }

    /** Records whether any worker takes jobs in these languages. With none, warns after a while and then gives up. */
    synchronized void onWorkersChecked(List<String> languages, boolean any) {
        lastContact = System.nanoTime();
        var waiting = any
                ? List.<Pending>of()
                : numberedAfter(0).stream()
                        .filter(job -> job.languages.equals(languages))
                        .toList();
        if (any) {
            waits.remove(languages);
        }
        if (waiting.isEmpty()) {
            return;
        }
        var workerWait = waits.computeIfAbsent(languages, unseen -> new WorkerWait(lastContact, false));
        var names = String.join(" + ", languages);
        if (!workerWait.warned && hasPassed(Collections.min(List.of(WARNING_DELAY, patience)), workerWait.since)) {
            progress.warn(Message.of("cluster", "waiting", waiting.size(), names, patience.toSeconds()));
            waits.put(languages, new WorkerWait(workerWait.since, true));
        }
        if (hasPassed(patience, workerWait.since)) {
            waiting.forEach(job -> fail(job, Reason.of("no-worker", names)));
        }
    }

    /** Resets the waits and retry counts on a new connection, since a broker's outage is not the jobs' fault. */
    synchronized void onConnected() {
        lastContact = System.nanoTime();
        waits.clear();
        for (var job : pending.values()) {
            job.retries = 0;
            job.running = false;
        }
    }

    /** Gives up on all jobs if the broker has been unreachable for too long. */
    public synchronized void onReconnectFailed() {
        if (hasPassed(patience, lastContact)) {
            numberedAfter(0).forEach(job -> fail(job, Reason.of("no-broker")));
        }
    }

    private static boolean hasPassed(Duration time, long since) {
        return System.nanoTime() - since >= time.toNanos();
    }

    private void fail(Pending job, Reason reason) {
        complete(job.job.number(), new JobResult(RemoteSubmission.Outcome.failed(reason), null));
    }

    /** Cancels every open job, and refuses new ones. */
    public synchronized void cancel() {
        cancelled = true;
        pending.values().forEach(job -> job.result.cancel(false));
        pending.clear();
    }
}
