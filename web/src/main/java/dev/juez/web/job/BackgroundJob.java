package dev.juez.web.job;

import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.concurrent.ThreadPool;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Work that runs on a thread of its own, while the page asks how far it is. */
public final class BackgroundJob implements Progress {
    private static final int MOST_WARNINGS = 100;

    private final String assignment;
    private final Thread thread;
    private final List<Message> warnings = new ArrayList<>();
    private State state = State.RUNNING;
    private boolean cancelled;
    private Message stage = Message.of("web", "job.starting");
    private long done;
    private long steps;
    private List<Message> results = List.of();
    private Optional<Throwable> failure = Optional.empty();

    /** How far a job has come. */
    public enum State {
        RUNNING,
        DONE,
        CANCELLED,
        FAILED
    }

    /** A job at one moment. */
    public record Status(
            String assignment,
            State state,
            Message stage,
            long done,
            long steps,
            List<Message> warnings,
            List<Message> results,
            Optional<Throwable> failure) {}

    /** @param work returns what to tell the teacher when it is done */
    BackgroundJob(String assignment, Function<Progress, List<Message>> work) {
        this.assignment = assignment;
        thread = ThreadPool.daemon(() -> {
            try {
                finish(work.apply(this), Optional.empty());
            } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
                finish(List.of(), Optional.of(e));
            }
        });
    }

    void start() {
        thread.start();
    }

    private synchronized void finish(List<Message> messages, Optional<Throwable> thrown) {
        results = messages;
        failure = thrown.filter(any -> !cancelled);
        state = thrown.isEmpty() ? State.DONE : cancelled ? State.CANCELLED : State.FAILED;
    }

    /** Asks the work to stop. Its files are then as they were before it began. */
    synchronized void cancel() {
        cancelled = true;
        thread.interrupt();
    }

    synchronized Status status() {
        return new Status(assignment, state, stage, done, steps, List.copyOf(warnings), results, failure);
    }

    @Override
    public synchronized void begin(Message next, long count) {
        stage = next;
        steps = count;
        done = 0;
    }

    @Override
    public synchronized void advance(long count) {
        done += count;
    }

    @Override
    public synchronized void warn(Message warning) {
        if (warnings.size() < MOST_WARNINGS && !warnings.contains(warning)) {
            warnings.add(warning);
        }
    }
}
