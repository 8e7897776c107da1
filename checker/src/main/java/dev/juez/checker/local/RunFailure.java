package dev.juez.checker.local;

import dev.juez.checker.Limits;
import dev.juez.checker.Reason;
import dev.juez.checker.Ruling;
import dev.juez.checker.Verdict;
import dev.juez.checker.build.Build;
import dev.juez.checker.run.RunEnding;
import dev.juez.checker.run.RunRequest;
import dev.juez.checker.run.RunResult;
import dev.juez.source.console.ConsoleRules;
import dev.juez.source.language.Language;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Map;
import java.util.Optional;

/** The verdict and the reason of a run that crashed, passed a limit or wrote no output file. */
record RunFailure(Verdict verdict, Reason reason) {
    /** The signals that a beginner meets, whose numbers are the same on Linux and macOS. */
    private static final Map<Integer, String> SIGNALS =
            Map.of(4, "illegal-instruction", 5, "illegal-instruction", 6, "aborted", 8, "arithmetic", 11, "bad-access");

    /** The failure that a run's ending shows, before any output is compared; empty if the run ended well. */
    static Optional<RunFailure> of(RunResult result, Limits limits, Build build) {
        var ending = result.ending();
        if (ending instanceof RunEnding.OverLimit over) {
            var failure = overLimit(over.resource(), limits);
            return Optional.of(build.language().wasRecursing(result.errorOutput()) ? failure.inRecursion() : failure);
        }
        boolean endedWell = ending instanceof RunEnding.Exited exited
                && (exited.code() == 0 || !build.hasExitCode() || isChosenAtConsole(exited, result, build.language()));
        return endedWell ? Optional.empty() : Optional.of(crashed(result, limits, build.language()));
    }

    private static boolean isChosenAtConsole(RunEnding.Exited exited, RunResult result, Language language) {
        return language.console().on() && ConsoleRules.of(language).isChosenExit(exited.code(), result.errorOutput());
    }

    /**
     * Turns a wrong answer into a run-time error if a thread of the program died. Many programs do all their work in a
     * second thread, for its larger stack, and exit with 0 when that thread crashes.
     */
    static Ruling blameDeadThread(Ruling ruling, RunResult result, Limits limits, Language language) {
        return ruling.verdict() == Verdict.WA
                        && language.reportsThreadCrash(result.errorOutput())
                        && language.crashMessageIn(result.errorOutput()).isPresent()
                ? crashed(result, limits, language).ruling()
                : ruling;
    }

    private RunFailure inRecursion() {
        return reason.code().matches("time-limit|memory-limit")
                ? new RunFailure(verdict, Reason.of(reason.code() + "-recursion", String.valueOf(reason.subject())))
                : this;
    }

    Ruling ruling() {
        return Ruling.of(verdict, reason);
    }

    private static RunFailure crashed(RunResult result, Limits limits, Language language) {
        var ending = result.ending();
        var crash = language.crashMessageIn(result.errorOutput());
        if (crash.filter(language::isOutOfMemory).isPresent()) {
            return overLimit(RunEnding.Resource.MEMORY, limits);
        }
        Reason reason;
        if (ending instanceof RunEnding.Signalled signalled) {
            reason = Reason.of(SIGNALS.getOrDefault(signalled.signal(), "signal"), signalled.signal());
        } else {
            reason = crash.isPresent()
                    ? Reason.of("exception")
                    : Reason.of("exit-code", ((RunEnding.Exited) ending).code());
        }
        var lastLine =
                Build.withoutLauncherNotes(result.errorOutput()).strip().lines().reduce((earlier, later) -> later);
        return new RunFailure(
                Verdict.RTE, reason.withDetail(crash.or(() -> lastLine).orElse(null)));
    }

    private static RunFailure overLimit(RunEnding.Resource resource, Limits limits) {
        var seconds = plain(limits.time().toMillis(), 1000);
        return switch (resource) {
            case TIME -> new RunFailure(Verdict.TLE, Reason.of("time-limit", seconds));
            case WAITING -> new RunFailure(Verdict.TLE, Reason.of("wall-limit", seconds));
            case MEMORY -> new RunFailure(Verdict.MLE, Reason.of("memory-limit", plain(limits.memoryBytes(), 1 << 20)));
            case OUTPUT -> new RunFailure(Verdict.OLE, Reason.of("output-limit", plain(limits.outputBytes(), 1 << 20)));
            case FILES -> new RunFailure(Verdict.OLE, Reason.of("folder-limit"));
            case THREADS -> new RunFailure(Verdict.RTE, Reason.of("thread-limit", RunRequest.THREADS));
        };
    }

    private static String plain(long amount, long unit) {
        return BigDecimal.valueOf(amount)
                .divide(BigDecimal.valueOf(unit), 3, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
