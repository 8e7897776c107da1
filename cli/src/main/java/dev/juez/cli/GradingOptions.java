package dev.juez.cli;

import dev.juez.checker.Isolation;
import dev.juez.checker.JudgeOptions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How submissions are built and run. */
final class GradingOptions {
    @Mixin
    JobsOption jobs = new JobsOption();

    @Mixin
    ProgramOptions programs = new ProgramOptions();

    @Option(names = "--no-sandbox", descriptionKey = "option.no-sandbox")
    boolean noSandbox;

    /** The sandbox is required unless it was turned off. */
    JudgeOptions read(Console console) {
        return programs.read(console)
                .withJobs(jobs.read())
                .withSandbox(noSandbox ? Isolation.Policy.OFF : Isolation.Policy.REQUIRED);
    }
}
