package dev.juez.cli.option;

import dev.juez.cli.terminal.Console;
import dev.juez.problem.Problem;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code stress} and {@code harden} share: how long to search, and how to run programs. */
public final class SearchOptions {
    private static final int MAX_SECONDS = 86_400;

    @Option(names = "--seconds", paramLabel = "N", descriptionKey = "option.seconds")
    @Nullable
    Integer seconds;

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "option.search-seed")
    public long seed;

    @Mixin
    JudgingOptions judging = new JudgingOptions();

    @Mixin
    SanitizersOption sanitizers = new SanitizersOption();

    public Duration time(int defaultSeconds) {
        return Duration.ofSeconds(
                OptionChecks.requireInRange("--seconds", seconds == null ? defaultSeconds : seconds, 1, MAX_SECONDS));
    }

    public Problem load(Path folder, Console console) {
        var options = judging.read(console);
        return sanitizers.appliedTo(Problem.load(folder).buildingWith(() -> options));
    }
}
