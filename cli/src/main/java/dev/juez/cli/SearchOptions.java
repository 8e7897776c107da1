package dev.juez.cli;

import dev.juez.problem.Problem;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code stress} and {@code harden} share: how long to search, and how to run programs. */
final class SearchOptions {
    private static final int MOST_SECONDS = 86_400;

    @Option(names = "--seconds", paramLabel = "N", descriptionKey = "option.seconds")
    @Nullable
    Integer seconds;

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "option.search-seed")
    long seed;

    @Mixin
    GradingOptions judging = new GradingOptions();

    @Mixin
    SanitizersOption sanitizers = new SanitizersOption();

    Duration time(int usualSeconds) {
        return Duration.ofSeconds(
                OverrideOptions.requireWithin("--seconds", seconds == null ? usualSeconds : seconds, 1, MOST_SECONDS));
    }

    Problem load(Path folder, Console console) {
        var options = judging.read(console);
        return sanitizers.appliedTo(Problem.load(folder).buildingWith(() -> options));
    }
}
