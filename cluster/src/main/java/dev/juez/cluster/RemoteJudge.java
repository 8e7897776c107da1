package dev.juez.cluster;

import dev.juez.checker.Judge;
import dev.juez.checker.JudgeOptions;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.remote.RemoteSubmission;
import dev.juez.cluster.grader.Depot;
import dev.juez.cluster.grader.Dispatch;
import dev.juez.cluster.grader.Lab;
import dev.juez.cluster.grader.Ledger;
import dev.juez.cluster.grader.Notebook;
import dev.juez.cluster.grader.Result;
import dev.juez.cluster.wire.Link;
import dev.juez.cluster.wire.Machine;
import dev.juez.cluster.wire.Mail;
import dev.juez.files.BadInputException;
import dev.juez.files.Progress;
import dev.juez.files.concurrent.ThreadPool;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Has workers on other machines do the judging. Closing it takes its queues off the broker. */
public final class RemoteJudge implements Judge, AutoCloseable {
    private final Options options;
    private final Depot depot = new Depot();
    private final Notebook notebook;
    private final Ledger ledger;
    private final Lab lab;
    private final Link link;

    /**
     * How to judge.
     *
     * @param local its languages tell what a file is, and its cache and skipping hold for the workers too
     * @param patience how long to go on without a broker, or without a worker for a language, before that is {@code JE}
     */
    public record Options(Broker broker, JudgeOptions local, Duration patience) {}

    /**
     * One that is connected.
     *
     * @param progress hears of lost connections, of what is being waited for, and of machines that differ
     * @throws BadInputException if the broker cannot be reached, or refuses
     */
    public RemoteJudge(Options options, Progress progress) {
        this.options = options;
        notebook = new Notebook(options.local().cache());
        link = options.broker().link("juez grade", progress);
        ledger = new Ledger(options.patience(), link::wake, progress);
        lab = new Lab(options.local().languages(), progress);
        link.open(dialler -> new Dispatch(dialler.call(), dialler.call(), ledger, depot, lab), ledger::noteNoBroker);
    }

    @Override
    public Report.Entry judge(Submission submission, TestSet testSet, Progress progress) {
        return order(submission, testSet, progress).get();
    }

    @Override
    public Supplier<Report.Entry> order(Submission submission, TestSet testSet, Progress progress) {
        var remoteSubmission =
                new RemoteSubmission(submission, testSet, options.local().languages());
        var entry = remoteSubmission
                .settled()
                .map(CompletableFuture::completedFuture)
                .orElseGet(() -> send(remoteSubmission, testSet))
                .whenComplete((done, fault) -> progress.advance(testSet.cases().size()));
        return () -> ThreadPool.await(entry);
    }

    private CompletableFuture<Report.Entry> send(RemoteSubmission remoteSubmission, TestSet testSet) {
        Mail.Work work;
        try {
            work = new Mail.Work(
                    depot.stock(testSet),
                    depot.stock(remoteSubmission.code()),
                    List.copyOf(new TreeSet<>(options.local().stopAt())),
                    options.local().cache().isEmpty());
        } catch (Depot.Unreadable e) {
            return CompletableFuture.completedFuture(remoteSubmission.entry(
                    RemoteSubmission.Outcome.failed(Reason.of("unreadable-case", e.file())), null));
        }
        var topic = new Notebook.Topic(work, lab.rules(remoteSubmission.languages()));
        var recalled = notebook.recall(topic);
        recalled.ifPresent(result -> lab.noteRecalled());
        return recalled.map(CompletableFuture::completedFuture)
                .orElseGet(() -> ledger.open(work, remoteSubmission.languages()))
                .thenApply(result -> entry(remoteSubmission, topic, result));
    }

    private Report.Entry entry(RemoteSubmission remoteSubmission, Notebook.Topic topic, Result result) {
        var machine = Optional.ofNullable(result.machine());
        machine.ifPresent(it -> lab.note(it, remoteSubmission.languages()));
        var worker = machine.map(Machine::name).orElse(null);
        try {
            var entry = remoteSubmission.entry(result.outcome(), worker);
            notebook.keep(topic, result);
            return entry;
        } catch (IllegalArgumentException e) {
            return remoteSubmission.entry(RemoteSubmission.Outcome.failed(Reason.of("bad-result")), worker);
        }
    }

    /** Forgets the results that were noted in case this grading was cut short, now that its report is safe. */
    public void finish() {
        notebook.clear();
    }

    /** A worker runs nothing outside the sandbox. */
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
        ledger.cancel();
        link.close();
        depot.close();
    }
}
