package dev.juez.checker.local;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Comparison;
import dev.juez.checker.Ruling;
import dev.juez.checker.Verdict;
import dev.juez.checker.protocol.CheckerDirectory;
import dev.juez.checker.run.InteractiveRun;
import dev.juez.checker.run.NamedPipePool;
import dev.juez.checker.run.RunEnding;
import dev.juez.checker.run.RunRequest;
import dev.juez.checker.run.RunResult;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Judges one case of an interactive problem. The {@link InteractiveRun} records which side ended first, so the verdict
 * does not depend on which side the system happened to schedule first.
 */
final class InteractiveCase implements ProgramRunner.RunPerformer {
    /** How long an interactor has to reject what a program wrote before it failed. */
    private static final Duration GRACE = Duration.ofMillis(300);

    /** An interactor that computed for longer than this may be why the program was kept waiting. */
    private static final Duration SLOW_INTERACTOR = Duration.ofMillis(500);

    private static final Duration USUAL_EXTRA_WAIT = SLOW_INTERACTOR.multipliedBy(2);

    private final Comparison.Interactive comparison;
    private final OutputChecker.CaseData caseData;
    private final OutputChecker outputChecker;
    private final NamedPipePool pipes;
    private @Nullable RunEnding programEnding;
    private @Nullable RunResult interactorResult;
    private @Nullable CheckerDirectory checkerFiles;
    private boolean interactorWasFirst;

    InteractiveCase(
            Comparison.Interactive comparison,
            OutputChecker.CaseData caseData,
            OutputChecker outputChecker,
            NamedPipePool pipes) {
        this.comparison = comparison;
        this.caseData = caseData;
        this.outputChecker = outputChecker;
        this.pipes = pipes;
    }

    @Override
    public RunResult perform(RunRequest program) throws IOException {
        var result = runWithInteractor(program, USUAL_EXTRA_WAIT);
        boolean keptWaiting = isWaiting(result.ending())
                && !interactorWasFirst
                && requireNonNull(interactorResult).time().compareTo(SLOW_INTERACTOR) > 0;
        if (keptWaiting && !(requireNonNull(interactorResult).ending() instanceof RunEnding.OverLimit)) {
            result = runWithInteractor(
                    program, comparison.interactor().limits().time().plus(USUAL_EXTRA_WAIT));
        }
        programEnding = result.ending();
        if (interactorWasFirst
                && !result.succeeded()
                && earnsNothing(requireNonNull(checkerFiles).ruling(requireNonNull(interactorResult)))) {
            // The interactor rejected the program first, so its later failure neither counts nor calls for a rerun.
            return new RunResult(
                    new RunEnding.Exited(0), requireNonNull(interactorResult).wall(), Optional.empty(), "");
        }
        return result;
    }

    private RunResult runWithInteractor(RunRequest program, Duration extraWait) throws IOException {
        close();
        var interactor = comparison.interactor();
        var files = new CheckerDirectory(
                outputChecker.scratch(), interactor, caseData.input(), caseData.answer(), caseData.passes());
        checkerFiles = files;
        try (var pair = pipes.borrow()) {
            var waits = program.limits().time().multipliedBy(3).plus(extraWait);
            var interactorRun = outputChecker
                    .checkerRequest(
                            interactor,
                            files,
                            files.interactorArguments(),
                            files.root(),
                            pair.fromProgram(),
                            pair.toProgram())
                    .withExtraWait(waits);
            var outcome = new InteractiveRun(pair)
                    .run(
                            () -> outputChecker.run(program.withStreams(pair.toProgram(), pair.fromProgram())
                                    .withExtraWait(extraWait)),
                            () -> outputChecker.run(interactorRun),
                            result -> result.succeeded() || result.ending() instanceof RunEnding.OverLimit
                                    ? Duration.ZERO
                                    : GRACE);
            interactorResult = outcome.interactor();
            interactorWasFirst = outcome.interactorWasFirst();
            return outcome.program();
        }
    }

    private static boolean isWaiting(@Nullable RunEnding ending) {
        return new RunEnding.OverLimit(RunEnding.Resource.WAITING).equals(ending);
    }

    private static boolean earnsNothing(Ruling ruling) {
        return ruling.verdict() == Verdict.WA || ruling.verdict() == Verdict.JE;
    }

    /** The case's ruling; empty if the program's own failure decides the verdict. */
    Optional<Ruling> ruling(boolean programFailed) throws IOException {
        var result = requireNonNull(interactorResult);
        var ruling = requireNonNull(checkerFiles).ruling(result);
        if (programFailed) {
            // An interactor that neither answers nor ends when its input does is what the program was waiting for.
            return Optional.of(ruling)
                    .filter(hung -> isWaiting(programEnding) && result.ending() instanceof RunEnding.OverLimit);
        }
        if (ruling.verdict() != Verdict.AC || comparison.then().isEmpty()) {
            return Optional.of(ruling);
        }
        return Optional.of(outputChecker.judge(
                comparison.then().get(), caseData, requireNonNull(checkerFiles).transcript()));
    }

    /** Removes the interactor's files. */
    void close() {
        if (checkerFiles != null) {
            checkerFiles.close();
        }
    }
}
