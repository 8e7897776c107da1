package dev.juez.cli.command;

import dev.juez.cli.option.BrokerOptions;
import dev.juez.cli.option.BuildOptions;
import dev.juez.cli.option.JobsOption;
import dev.juez.cli.terminal.Console;
import dev.juez.cluster.Worker;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code juez worker}: grades the submissions that other machines send through a broker. */
@Command(name = "worker")
public final class WorkerCommand implements Subcommand {
    @Mixin
    BrokerOptions broker = new BrokerOptions();

    @Mixin
    JobsOption jobs = new JobsOption();

    @Mixin
    BuildOptions programs = new BuildOptions();

    @Override
    public ExitCode run(Console console) {
        var address =
                broker.read(console).orElseThrow(() -> new BadInputException(Message.of("cli", "worker.no-broker")));
        var options = programs.read(console).withJobs(jobs.read());
        try (var worker = new Worker(address, options, console, console::print)) {
            console.printMessage("worker.ready", worker.name(), address, options.jobs(), worker.languages());
            console.error(worker.awaitFault());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return ExitCode.JUDGE_FAILED;
    }
}
