package dev.juez.cli.option;

import dev.juez.checker.Comparison;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.problem.Overrides;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that change a problem's limits, comparison or scoring for one run. */
public final class OverrideOptions {
    private static final int MAX_SECONDS = 600;
    private static final int MAX_MIB = 1 << 20;
    private static final List<String> SCORINGS = List.of("subtasks", "cases");

    @Option(names = "--time-limit", paramLabel = "${bundle:label.seconds}", descriptionKey = "option.time-limit")
    @Nullable
    BigDecimal seconds;

    @Option(names = "--memory-limit", paramLabel = "MIB", descriptionKey = "option.memory-limit")
    @Nullable
    Long mebibytes;

    @Option(names = "--compare", paramLabel = "${bundle:label.rule}", descriptionKey = "option.compare")
    List<String> comparison = new ArrayList<>();

    @Option(names = "--scoring", paramLabel = "subtasks|cases", descriptionKey = "option.scoring")
    String scoring = "subtasks";

    public Overrides parse() {
        OptionChecks.requireOneOf("--scoring", scoring, SCORINGS);
        return new Overrides(
                Optional.ofNullable(seconds).map(OverrideOptions::time),
                Optional.ofNullable(mebibytes)
                        .map(given -> OptionChecks.requireInRange("--memory-limit", given, 1, MAX_MIB) << 20),
                comparison.isEmpty() ? Optional.empty() : Optional.of(comparison()),
                scoring.equals("cases"));
    }

    private Comparison comparison() {
        try {
            return Overrides.comparisonOf(String.join(",", comparison));
        } catch (BadInputException e) {
            throw new BadInputException(Message.of("cli", "arguments.in-option", "--compare", e.reason()));
        }
    }

    private static Duration time(BigDecimal given) {
        if (given.doubleValue() < 0.001 || given.doubleValue() > MAX_SECONDS) {
            throw new BadInputException(
                    Message.of("cli", "arguments.range", "--time-limit", given, "0.001", MAX_SECONDS));
        }
        return Duration.ofMillis(Math.round(given.doubleValue() * 1000));
    }
}
