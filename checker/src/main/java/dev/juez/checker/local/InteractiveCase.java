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
 * One case of an interactive problem. The {@link InteractiveRun} notes which side ended first, so the verdict does not
 * depend on which of them the system happened to run first.
 */
final class InteractiveCase implements LocalProgram.RunPerformer {
    /** How long an interactor has to reject what a program wrote before it failed. */
    private static final Duration GRACE = Duration.ofMillis(300);

    /** An interactor that computed for longer than this may be why the program was kept waiting. */
    private static final Duration SLOW_INTERACTOR = Duration.ofMillis(500);

    private static final Duration USUAL_EXTRA_WAIT = SLOW_INTERACTOR.multipliedBy(2);

    private final Comparison.Interactive comparison;
    private final OutputJudge.CaseData caseData;
    private final OutputJudge outputJudge;
    private final NamedPipePool pipes;
    private @Nullable RunEnding programEnding;
    private @Nullable RunResult interactorResult;
    private @Nullable CheckerDirectory stand;
    private boolean interactorWasFirst;

    InteractiveCase(
            Comparison.Interactive problem, OutputJudge.CaseData caseData, OutputJudge outputJudge, NamedPipePool pipes) {
        this.comparison = problem;
        this.caseData = caseData;
        this.outputJudge = outputJudge;
        this.pipes = pipes;
    }

    @Override
    public RunResult perform(RunRequest program) throws IOException {
        var result = runWithInteractor(program, USUAL_EXTRA_WAIT);
        boolean keptWaiting = isWaiting(result.ending())
                && !interactorWasFirst
                && requireNonNull(interactorResult).time().compareTo(SLOW_INTERACTOR) > 0;
        if (keptWaiting && !(requireNonNull(interactorResult).ending() instanceof RunEnding.OverLimit)) {
            result = runWithInteractor(program, comparison.interactor().limits().time().plus(USUAL_EXTRA_WAIT));
        }
        programEnding = result.ending();
        if (interactorWasFirst
                && !result.succeeded()
                && earnsNothing(requireNonNull(stand).ruling(requireNonNull(interactorResult)))) {
            // What it did once it had been rejected is no failure of its own, and no reason to time it again.
            return new RunResult(
                    new RunEnding.Exited(0), requireNonNull(interactorResult).wall(), Optional.empty(), "");
        }
        return result;
    }

    private RunResult runWithInteractor(RunRequest program, Duration patience) throws IOException {
        close();
        var interactor = comparison.interactor();
        var own = new CheckerDirectory(outputJudge.scratch(), interactor, caseData.input(), caseData.answer());
        stand = own;
        try (var line = pipes.borrow()) {
            var waits = program.limits().time().multipliedBy(3).plus(patience);
            var theirs = outputJudge
                    .checkerRequest(interactor, own, own.interactorArguments(), own.root(), line.fromProgram(), line.toProgram())
                    .withExtraWait(waits);
            var talk = new InteractiveRun(line)
                    .run(
                            () -> outputJudge.run(program.withStreams(line.toProgram(), line.fromProgram())
                                    .withExtraWait(patience)),
                            () -> outputJudge.run(theirs),
                            result -> result.succeeded() || result.ending() instanceof RunEnding.OverLimit
                                    ? Duration.ZERO
                                    : GRACE);
            interactorResult = talk.interactor();
            interactorWasFirst = talk.interactorWasFirst();
            return talk.program();
        }
    }

    private static boolean isWaiting(@Nullable RunEnding ending) {
        return new RunEnding.OverLimit(RunEnding.Resource.WAITING).equals(ending);
    }

    private static boolean earnsNothing(Ruling ruling) {
        return ruling.verdict() == Verdict.WA || ruling.verdict() == Verdict.JE;
    }

    /** The case's ruling; empty if the program's own failure is. */
    Optional<Ruling> ruling(boolean programFailed) throws IOException {
        var result = requireNonNull(interactorResult);
        var ruling = requireNonNull(stand).ruling(result);
        if (programFailed) {
            // An interactor that neither answers nor ends when its input does is what the program was waiting for.
            return Optional.of(ruling)
                    .filter(hung -> isWaiting(programEnding) && result.ending() instanceof RunEnding.OverLimit);
        }
        if (ruling.verdict() != Verdict.AC || comparison.then().isEmpty()) {
            return Optional.of(ruling);
        }
        return Optional.of(outputJudge.judge(
                comparison.then().get(), caseData, requireNonNull(stand).transcript()));
    }

    /** Removes the interactor's files. */
    void close() {
        if (stand != null) {
            stand.close();
        }
    }
}
