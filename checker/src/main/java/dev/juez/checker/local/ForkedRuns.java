package dev.juez.checker.local;

import dev.juez.checker.Limits;
import dev.juez.checker.build.Build;
import dev.juez.checker.build.ForkServers;
import dev.juez.checker.run.ForkRequest;
import dev.juez.checker.run.RunEnding;
import dev.juez.checker.run.RunRequest;
import dev.juez.checker.run.RunResult;
import dev.juez.checker.run.Runner;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Decides which of one program's runs are forked from a runtime that has already started, and which of those count. A forked
 * run counts only if it ends well and far within every limit. So each crash, and each figure of CPU time or memory, is a fresh
 * process's own.
 *
 * <p>The first forked output that may be wrong is also checked against a fresh one, and if they differ, nothing more is
 * forked. That guards against a difference which the language's patterns do not foresee. Thread-safe.
 */
final class ForkedRuns {
    private static final Duration MOST_CPU = Duration.ofMillis(200);
    private static final long MOST_EXTRA_BYTES = 8L << 20;
    private static final long MOST_INPUT_BYTES = 1L << 20;

    /** A forked run may use only this part of each limit, which leaves room for all that a fresh one would do besides. */
    private static final int PART_OF_LIMIT = 4;

    /** Under a shorter limit, starting the runtime may itself decide a verdict. */
    private static final Duration LEAST_TIME_LIMIT = Duration.ofMillis(250);

    /** A program whose forked runs fail where its fresh ones do not would otherwise run every case twice. */
    private static final int MOST_NEEDLESS_REPEATS = 2;

    private final Build build;
    private final Runner runner;
    private final ForkServers servers;
    private final Map<Limits, Optional<ForkServers.ServedCommand>> commands = new ConcurrentHashMap<>();
    private final AtomicBoolean needsMeasuring;
    private final AtomicLong largestForkedInput = new AtomicLong(MOST_INPUT_BYTES);
    private final AtomicInteger needlessRepeats = new AtomicInteger();
    private volatile boolean lastEndedWell = true;
    private volatile boolean isConfirmed;
    private volatile boolean differs;

    /** What the choice of one run depends on. Its limits are those of the problem, without the runtime's allowances. */
    record Candidate(RunRequest request, List<String> arguments, Limits limits, long inputBytes) {}

    /** @param needsMeasuring whether the first run is fresh, so that the report has a CPU time and a memory for the program */
    ForkedRuns(Build build, Runner runner, ForkServers servers, boolean needsMeasuring) {
        this.build = build;
        this.runner = runner;
        this.servers = servers;
        this.needsMeasuring = new AtomicBoolean(needsMeasuring);
    }

    /** Removes what a run that does not count has written. */
    interface RunUndoer {
        void undo() throws IOException;
    }

    /** Whether any run under these limits could be forked. */
    boolean hasServerFor(Limits limits) throws IOException {
        return servedCommand(limits).isPresent();
    }

    /** Carries out a run, forked if that is likely to count, and afresh if not or if it then does not count. */
    RunResult run(Candidate run, RunUndoer undoer) throws IOException {
        var fork = forkFor(run);
        var forked = fork.isPresent() ? runner.runForked(run.request(), fork.get()) : Optional.<RunResult>empty();
        if (forked.isPresent()) {
            var result = forked.get();
            // Its wall time is then the only time that it has, and so must be within the limit too.
            if (endedWell(result) && result.wall().compareTo(run.limits().time()) < 0) {
                return result;
            }
            if (result.ending() instanceof RunEnding.OverLimit) {
                avoidInputsLike(run);
            }
            undoer.undo();
        }
        var fresh = runner.run(run.request());
        boolean freshEndedWell = endedWell(fresh);
        lastEndedWell = freshEndedWell;
        if (freshEndedWell
                && forked.filter(result -> !(result.ending() instanceof RunEnding.OverLimit))
                        .isPresent()) {
            needlessRepeats.incrementAndGet();
        }
        if (fresh.time().compareTo(build.language().startUpCpu().plus(MOST_CPU)) > 0) {
            avoidInputsLike(run);
        }
        return fresh;
    }

    /** Whether a forked run whose output may be wrong must be repeated afresh. */
    boolean needsConfirming() {
        return !isConfirmed || differs;
    }

    /** Takes note of whether such a run printed the same both ways. */
    void noteComparison(boolean same) {
        if (!same) {
            differs = true;
        }
        isConfirmed = true;
    }

    private Optional<ForkRequest> forkFor(Candidate run) throws IOException {
        var limits = run.limits();
        var served = servedCommand(limits);
        boolean isPromising = lastEndedWell
                && needlessRepeats.get() < MOST_NEEDLESS_REPEATS
                && run.inputBytes() <= largestForkedInput.get();
        if (served.isEmpty() || differs || !isPromising) {
            return Optional.empty();
        }
        var server = served.get().server();
        boolean isWorthStarting = servers.countUse(served.get());
        if (needsMeasuring.getAndSet(false) || !isWorthStarting) {
            return Optional.empty();
        }
        var words = new ArrayList<>(served.get().words());
        words.addAll(run.arguments());
        var part = limits.time().dividedBy(PART_OF_LIMIT);
        return Optional.of(
                new ForkRequest(server, words, part.compareTo(MOST_CPU) < 0 ? part : MOST_CPU, MOST_EXTRA_BYTES));
    }

    private Optional<ForkServers.ServedCommand> servedCommand(Limits limits) throws IOException {
        var served = commands.get(limits);
        if (served == null) {
            boolean hasRoom = limits.memoryBytes() / PART_OF_LIMIT >= MOST_EXTRA_BYTES
                    && limits.time().compareTo(LEAST_TIME_LIMIT) >= 0;
            served = hasRoom && servers.canRun(build)
                    ? servers.serve(build, build.language().run(), limits)
                    : Optional.empty();
            commands.put(limits, served);
        }
        return served;
    }

    private boolean endedWell(RunResult result) {
        var errors = result.errorOutput();
        return result.succeeded()
                && (errors.isEmpty()
                        || !(build.language().reportsThreadCrash(errors) || servers.showsServer(build, errors)));
    }

    /** Halving bounds how many forked runs a program can waste, in whatever order its inputs come. */
    private void avoidInputsLike(Candidate run) {
        largestForkedInput.accumulateAndGet(run.inputBytes() / 2 - 1, Math::min);
    }
}
