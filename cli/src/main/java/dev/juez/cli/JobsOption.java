package dev.juez.cli;

import picocli.CommandLine.Option;

/** {@code --jobs}. */
final class JobsOption {
    private static final int MOST_JOBS = 1024;

    @Option(
            names = {"-j", "--jobs"},
            paramLabel = "N",
            descriptionKey = "option.jobs")
    int jobs = Math.min(MOST_JOBS, Runtime.getRuntime().availableProcessors());

    int read() {
        return (int) OverrideOptions.requireWithin("--jobs", jobs, 1, MOST_JOBS);
    }
}
