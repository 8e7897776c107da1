package dev.juez.cli.option;

import dev.juez.checker.Isolation;
import dev.juez.checker.JudgeOptions;
import dev.juez.cli.terminal.Console;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how submissions are compiled and run: jobs, sandbox, cache and languages. */
public final class JudgingOptions {
    @Mixin
    JobsOption jobs = new JobsOption();

    @Mixin
    BuildOptions programs = new BuildOptions();

    @Option(names = "--no-sandbox", descriptionKey = "option.no-sandbox")
    boolean noSandbox;

    /** The sandbox is required unless it was turned off. */
    public JudgeOptions read(Console console) {
        return programs.read(console)
                .withJobs(jobs.read())
                .withSandbox(noSandbox ? Isolation.Policy.OFF : Isolation.Policy.REQUIRED);
    }
}
