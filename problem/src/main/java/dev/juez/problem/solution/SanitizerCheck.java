package dev.juez.problem.solution;

import dev.juez.checker.SanitizedProgram;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.formats.judge.FullDiskCheck;
import dev.juez.problem.program.ProblemPrograms;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Runs a reference solution under the sanitizers. A run that does not finish proves nothing, and only leads to a
 * warning. Thread-safe.
 */
final class SanitizerCheck {
    /** After this many runs over a limit the remaining inputs are skipped, since each such run may be very slow. */
    private static final int MOST_OVER_LIMIT = 3;

    private final Path source;
    private final ProblemPrograms problemPrograms;
    private final Set<String> passed = ConcurrentHashMap.newKeySet();
    private final Set<String> unchecked = ConcurrentHashMap.newKeySet();
    private final AtomicInteger overLimit = new AtomicInteger();
    private boolean built;
    private @Nullable SanitizedBuild sanitizedBuild;
    private volatile @Nullable Message buildFailure;

    private record SanitizedBuild(SanitizedProgram program, ProblemPrograms.BuiltProgram runnable) {}

    SanitizerCheck(Path source, ProblemPrograms problemPrograms) {
        this.source = source;
        this.problemPrograms = problemPrograms;
    }

    /** What the sanitizers find on this input. */
    Optional<SanitizedProgram.Fault> faultOn(Content input) throws IOException {
        var sanitized = build();
        if (sanitized == null) {
            return Optional.empty();
        }
        var sha256 = input.sha256();
        if (passed.contains(sha256) || unchecked.contains(sha256)) {
            return Optional.empty();
        }
        if (overLimit.get() >= MOST_OVER_LIMIT) {
            unchecked.add(sha256);
            return Optional.empty();
        }
        var finishedRun = sanitized.runnable().run(input, List.of());
        finishedRun.output().discard();
        var outcome = finishedRun.outcome();
        var fault = sanitized.program().faultIn(outcome);
        if (fault.isEmpty()) {
            (outcome.failure().isEmpty() ? passed : unchecked).add(sha256);
            overLimit.addAndGet(outcome.overLimit() ? 1 : 0);
        }
        return fault;
    }

    /** What could not be checked so far, and why. */
    Optional<Message> warning() {
        if (buildFailure != null || unchecked.isEmpty()) {
            return Optional.ofNullable(buildFailure);
        }
        var key = overLimit.get() > 0 ? "sanitizer.over-limit" : "sanitizer.not-run";
        return Optional.of(Message.of("problem", key, source, unchecked.size()));
    }

    /** Compiles the sanitized program when the first input arrives. */
    private synchronized @Nullable SanitizedBuild build() {
        if (!built) {
            built = true;
            try {
                sanitizedBuild = problemPrograms
                        .buildSanitized(source)
                        .map(program ->
                                new SanitizedBuild(program, problemPrograms.withGenerousLimits(program.program())))
                        .orElse(null);
            } catch (BadInputException e) {
                FullDiskCheck.throwIfDiskFull(e);
                buildFailure = Message.of("problem", "sanitizer.not-built", source);
            }
        }
        return sanitizedBuild;
    }
}
