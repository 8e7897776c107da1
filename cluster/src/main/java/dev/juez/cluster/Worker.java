package dev.juez.cluster;

import dev.juez.checker.Isolation;
import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LocalJudge;
import dev.juez.cluster.protocol.BrokerLink;
import dev.juez.cluster.protocol.WorkerInfo;
import dev.juez.cluster.worker.BlobCache;
import dev.juez.cluster.worker.JobRunner;
import dev.juez.cluster.worker.MachineProbe;
import dev.juez.cluster.worker.WorkerSession;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Grades the jobs that any grader sends through a broker, until it is closed. */
public final class Worker implements AutoCloseable {
    private final WorkerInfo machine;
    private final LocalJudge judge;
    private final BlobCache blobCache = new BlobCache();
    private final JobRunner runner;
    private final BrokerLink link;

    /**
     * Connects to the broker and starts taking jobs. Programs always run in the sandbox, whatever the options say.
     *
     * @param done receives a message for each job that is graded or refused
     * @throws BadInputException if there is no sandbox, or the broker cannot be reached or refuses the connection
     */
    public Worker(Broker broker, JudgeOptions options, Progress progress, Consumer<Message> done) {
        var contained = options.withSandbox(Isolation.Policy.REQUIRED).withStopAt(Set.of());
        machine = MachineProbe.describe(contained, progress);
        judge = LocalJudge.open(contained);
        judge.expectMany();
        link = broker.link("juez worker " + machine.name(), progress);
        runner = new JobRunner(judge, contained, blobCache, machine, done);
        try {
            link.open(connector -> new WorkerSession(connector.call(), runner, progress), () -> {});
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** The name by which reports identify this worker, unique to the process. */
    public String name() {
        return machine.name();
    }

    /** The ids of the languages that it takes jobs in. */
    public List<String> languages() {
        return List.copyOf(new TreeSet<>(machine.languages().keySet()));
    }

    /**
     * Blocks until this machine can grade no more, as when its disk is full, and returns why. Close the worker then.
     */
    public Message awaitFault() throws InterruptedException {
        return Message.of("cluster", "worker.quit", name(), runner.awaitFault().message());
    }

    /** Stops working. The broker redelivers the unfinished jobs to other workers. */
    @Override
    public void close() {
        link.close();
        judge.close();
        blobCache.close();
    }
}
