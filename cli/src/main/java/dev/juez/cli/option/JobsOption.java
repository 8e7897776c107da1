package dev.juez.cli.option;

import picocli.CommandLine.Option;

/** {@code --jobs}: how many programs run at once. */
public final class JobsOption {
    private static final int MAX_JOBS = 1024;

    @Option(
            names = {"-j", "--jobs"},
            paramLabel = "N",
            descriptionKey = "option.jobs")
    int jobs = Math.min(MAX_JOBS, Runtime.getRuntime().availableProcessors());

    public int read() {
        return (int) OptionChecks.requireInRange("--jobs", jobs, 1, MAX_JOBS);
    }
}
