package dev.juez.cluster;

import dev.juez.checker.Isolation;
import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LocalJudge;
import dev.juez.cluster.wire.Link;
import dev.juez.cluster.wire.Machine;
import dev.juez.cluster.worker.Bench;
import dev.juez.cluster.worker.Shift;
import dev.juez.cluster.worker.Stock;
import dev.juez.cluster.worker.Survey;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Grades for whoever asks through a broker, until it is closed. */
public final class Worker implements AutoCloseable {
    private final Machine machine;
    private final LocalJudge judge;
    private final Stock stock = new Stock();
    private final Bench bench;
    private final Link link;

    /**
     * One that is at work. Whatever the options say, it runs nothing outside the sandbox.
     *
     * @param done hears of each job
     * @throws BadInputException if there is no sandbox, or the broker cannot be reached or refuses
     */
    public Worker(Broker broker, JudgeOptions options, Progress progress, Consumer<Message> done) {
        var contained = options.withSandbox(Isolation.Policy.REQUIRED).withStopAt(Set.of());
        machine = Survey.of(contained, progress);
        judge = LocalJudge.open(contained);
        judge.expectMany();
        link = broker.link("juez worker " + machine.name(), progress);
        bench = new Bench(judge, contained, stock, machine, done);
        try {
            link.open(dialler -> new Shift(dialler.call(), bench, progress), () -> {});
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** As reports give it: another for each process. */
    public String name() {
        return machine.name();
    }

    /** The ids of the languages that it takes jobs in. */
    public List<String> languages() {
        return List.copyOf(new TreeSet<>(machine.languages().keySet()));
    }

    /** Blocks until this machine fails by its own fault, as when its disk is full, and says why. It should then be closed. */
    public Message awaitFault() throws InterruptedException {
        return Message.of("cluster", "worker.quit", name(), bench.awaitFault().message());
    }

    /** The broker deals what it was doing to others. */
    @Override
    public void close() {
        link.close();
        judge.close();
        stock.close();
    }
}
