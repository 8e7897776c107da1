package dev.juez.checker;

import dev.juez.checker.language.Build;
import dev.juez.checker.language.Language;
import dev.juez.checker.run.Ending;
import dev.juez.checker.run.Result;
import dev.juez.checker.run.Run;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Map;
import java.util.Optional;

/** Why a case was not accepted. */
record Failure(Verdict verdict, Reason reason) {
    /** The signals that a beginner meets, whose numbers are the same on Linux and macOS. */
    private static final Map<Integer, String> SIGNALS =
            Map.of(4, "illegal-instruction", 5, "illegal-instruction", 6, "aborted", 8, "arithmetic", 11, "bad-access");

    /** What a run's ending says, before any output is compared; empty if it ended well. */
    static Optional<Failure> of(Result result, Limits limits, Build build) {
        var ending = result.ending();
        if (ending instanceof Ending.OverLimit over) {
            var failure = over(over.resource(), limits);
            return Optional.of(build.language().wasRecursing(result.errorOutput()) ? failure.inRecursion() : failure);
        }
        boolean endedWell = ending instanceof Ending.Exited exited && (exited.code() == 0 || !build.hasExitCode());
        return endedWell ? Optional.empty() : Optional.of(crashed(result, limits, build.language()));
    }

    /**
     * The ruling on the output of a run that ended well. Many programs do all their work in a second thread, for its stack, and
     * exit with 0 when that dies; if the output is wrong, its death is the cause to report.
     */
    static Ruling ofOutput(Ruling ruling, Result result, Limits limits, Language language) {
        return ruling.verdict() == Verdict.WA
                        && language.lostThread(result.errorOutput())
                        && language.crashIn(result.errorOutput()).isPresent()
                ? crashed(result, limits, language).ruling()
                : ruling;
    }

    private Failure inRecursion() {
        return reason.code().matches("time-limit|memory-limit")
                ? new Failure(verdict, Reason.of(reason.code() + "-recursion", String.valueOf(reason.subject())))
                : this;
    }

    Ruling ruling() {
        return Ruling.of(verdict, reason);
    }

    private static Failure crashed(Result result, Limits limits, Language language) {
        var ending = result.ending();
        var crash = language.crashIn(result.errorOutput());
        if (crash.filter(language::isOutOfMemory).isPresent()) {
            return over(Ending.Resource.MEMORY, limits);
        }
        Reason reason;
        if (ending instanceof Ending.Signalled signalled) {
            reason = Reason.of(SIGNALS.getOrDefault(signalled.signal(), "signal"), signalled.signal());
        } else {
            reason = crash.isPresent()
                    ? Reason.of("exception")
                    : Reason.of("exit-code", ((Ending.Exited) ending).code());
        }
        var lastLine = Build.withoutNotes(result.errorOutput()).strip().lines().reduce((earlier, later) -> later);
        return new Failure(
                Verdict.RTE, reason.withDetail(crash.or(() -> lastLine).orElse(null)));
    }

    private static Failure over(Ending.Resource resource, Limits limits) {
        var seconds = plain(limits.time().toMillis(), 1000);
        return switch (resource) {
            case TIME -> new Failure(Verdict.TLE, Reason.of("time-limit", seconds));
            case WAITING -> new Failure(Verdict.TLE, Reason.of("wall-limit", seconds));
            case MEMORY -> new Failure(Verdict.MLE, Reason.of("memory-limit", plain(limits.memoryBytes(), 1 << 20)));
            case OUTPUT -> new Failure(Verdict.OLE, Reason.of("output-limit", plain(limits.outputBytes(), 1 << 20)));
            case FILES -> new Failure(Verdict.OLE, Reason.of("folder-limit"));
            case THREADS -> new Failure(Verdict.RTE, Reason.of("thread-limit", Run.THREADS));
        };
    }

    private static String plain(long amount, long unit) {
        return BigDecimal.valueOf(amount)
                .divide(BigDecimal.valueOf(unit), 3, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
