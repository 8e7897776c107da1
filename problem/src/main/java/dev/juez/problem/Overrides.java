package dev.juez.problem;

import dev.juez.checker.Comparison;
import dev.juez.checker.Limits;
import dev.juez.checker.TestSet;
import dev.juez.formats.settings.ComparisonSetting;
import dev.juez.formats.settings.ReadyCheckerWords;
import java.time.Duration;
import java.util.Optional;

/**
 * What a teacher changes about a problem for one grading.
 *
 * @param scoredByCase whether the cases share the points equally, whatever the subtasks
 */
public record Overrides(
        Optional<Duration> time, Optional<Long> memoryBytes, Optional<Comparison> comparison, boolean scoredByCase) {
    /** The problem as it is. */
    public static final Overrides NONE = new Overrides(Optional.empty(), Optional.empty(), Optional.empty(), false);

    /** The comparison that words such as {@code exact} or {@code case_sensitive,tolerance=1e-6} stand for. */
    public static Comparison comparisonOf(String words) {
        return ComparisonSetting.parse(words).comparison();
    }

    /** These limits with the overrides applied. */
    public Limits applyTo(Limits limits) {
        return limits.withTime(time.orElse(limits.time())).withMemoryBytes(memoryBytes.orElse(limits.memoryBytes()));
    }

    /** This test set with the overrides applied. */
    public TestSet applyTo(TestSet set) {
        var limited = set.withLimits(applyTo(set.limits()));
        boolean callsFunction = set.setup().exercise().function().isPresent();
        var compared = comparison
                .map(rule -> callsFunction && rule instanceof Comparison.Ready ready
                        ? ReadyCheckerWords.forFunction(ready)
                        : rule)
                .map(limited::withComparison)
                .orElse(limited);
        return scoredByCase ? compared.scoredByCase() : compared;
    }
}
