package dev.juez.cli;

import dev.juez.cluster.Worker;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code juez worker}. */
@Command(name = "worker")
final class WorkerCommand implements Action {
    @Mixin
    BrokerOptions broker = new BrokerOptions();

    @Mixin
    JobsOption jobs = new JobsOption();

    @Mixin
    ProgramOptions programs = new ProgramOptions();

    @Override
    public Exit run(Console console) {
        var where =
                broker.read(console).orElseThrow(() -> new BadInputException(Message.of("cli", "worker.no-broker")));
        var options = programs.read(console).withJobs(jobs.read());
        try (var worker = new Worker(where, options, console, console::print)) {
            console.print(Message.of("cli", "worker.ready", worker.name(), where, options.jobs(), worker.languages()));
            console.error(worker.awaitFault());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return Exit.JUDGE_FAILED;
    }
}
