package dev.juez.problem.verify;

import dev.juez.formats.icpc.TimeLimitRules;
import dev.juez.problem.Verification;
import dev.juez.problem.Verification.Severity;
import dev.juez.problem.Verification.Timed;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Checks that the time limit is well above the programs that must finish, and well below those that must not. */
record TimeLimitMargins(Duration limit, TimeLimitRules rules, Optional<Timed> slowest, Optional<Timed> fastestTooSlow) {
    private static final Duration SECOND = Duration.ofSeconds(1);
    private static final Duration TENTH = Duration.ofMillis(100);

    /** A program that should have finished is given this many times the limit. */
    private static final int PATIENCE = 4;

    /** A program that should time out may run this much longer than its margin requires, to measure its time. */
    private static final double EXTRA_TIME_FACTOR = 4.0 / 3;

    static TimeLimitMargins measure(
            Duration limit, TimeLimitRules rules, List<ExampleRun> runs, SlowestCaseTimer timer) {
        var ran = runs.stream().filter(ExampleRun::ran).toList();
        var patience = limit.multipliedBy(PATIENCE);
        var slowest = ran.stream()
                .flatMap(run -> run.rules().stream()
                        .filter(VerdictRule::boundsFromBelow)
                        .map(rule -> timer.slowest(run, rule, patience, patience)))
                .max(Comparator.comparing(Timed::time));
        var highest = new TimeLimitMargins(limit, rules, slowest, Optional.empty())
                .suggested()
                .filter(suggested -> suggested.compareTo(limit) > 0)
                .orElse(limit);
        var enough = times(highest, rules.aboveLimit());
        var fastest = ran.stream()
                .flatMap(run -> run.rules().stream()
                        .filter(VerdictRule::boundsFromAbove)
                        .map(rule -> timer.slowest(run, rule, enough, times(enough, EXTRA_TIME_FACTOR))))
                .min(Comparator.comparing(Timed::time));
        return new TimeLimitMargins(limit, rules, slowest, fastest);
    }

    static Duration times(Duration time, double factor) {
        return Duration.ofMillis(Math.round((double) time.toMillis() * factor));
    }

    /**
     * The least multiple of the time resolution that leaves both margins. With no stated resolution, tries seconds and
     * then tenths.
     */
    Optional<Duration> suggested() {
        var usual = limit.toMillis() % SECOND.toMillis() == 0 ? List.of(SECOND, TENTH) : List.of(TENTH);
        return slowest.filter(timed -> !timed.stopped())
                .flatMap(timed -> rules.resolution().map(List::of).orElse(usual).stream()
                        .map(step -> step.multipliedBy(
                                Math.max(1, -Math.floorDiv(-least(timed).toMillis(), step.toMillis()))))
                        .filter(this::isShortEnough)
                        .findFirst());
    }

    private Duration least(Timed finishing) {
        return times(finishing.time(), rules.belowLimit());
    }

    private boolean isShortEnough(Duration candidate) {
        return fastestTooSlow
                .map(timed -> timed.stopped() || timed.time().compareTo(times(candidate, rules.aboveLimit())) >= 0)
                .orElse(true);
    }

    Verification.TimeLimit check(FindingCollector findings) {
        slowest.filter(timed -> !timed.stopped() && least(timed).compareTo(limit) > 0)
                .ifPresent(timed -> warn(findings, "limit-tight", timed, rules.belowLimit()));
        if (!isShortEnough(limit)) {
            warn(findings, "limit-loose", fastestTooSlow.orElseThrow(), rules.aboveLimit());
        }
        var suggested = suggested();
        if (suggested.isEmpty() && slowest.isPresent() && !slowest.get().stopped()) {
            findings.add(
                    Severity.WARNING,
                    "no-limit-fits",
                    slowest.get().program(),
                    fastestTooSlow.orElseThrow().program());
        }
        return new Verification.TimeLimit(limit, slowest, fastestTooSlow, suggested);
    }

    private void warn(FindingCollector findings, String code, Timed timed, double multiplier) {
        findings.add(
                Severity.WARNING,
                code,
                timed.program(),
                Verification.TimeLimit.seconds(timed.time()),
                timed.caseName(),
                Verification.TimeLimit.seconds(limit),
                BigDecimal.valueOf(multiplier).stripTrailingZeros().toPlainString());
    }
}
