package dev.juez.checker.local;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Comparison;
import dev.juez.checker.Ruling;
import dev.juez.checker.Verdict;
import dev.juez.checker.protocol.CheckerDirectory;
import dev.juez.checker.run.Conversation;
import dev.juez.checker.run.Pipes;
import dev.juez.checker.run.RunEnding;
import dev.juez.checker.run.RunRequest;
import dev.juez.checker.run.RunResult;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One case of an interactive problem. The {@link Conversation} notes which side ended first, so the verdict does not
 * depend on which of them the system happened to run first.
 */
final class InteractiveCase implements LocalProgram.Stage {
    /** How long an interactor has to reject what a program wrote before it failed. */
    private static final Duration GRACE = Duration.ofMillis(300);

    /** An interactor that computed for longer than this may be why the program was kept waiting. */
    private static final Duration SLOW_INTERACTOR = Duration.ofMillis(500);

    private static final Duration USUAL_PATIENCE = SLOW_INTERACTOR.multipliedBy(2);

    private final Comparison.Interactive problem;
    private final OutputJudge.Question question;
    private final OutputJudge outputJudge;
    private final Pipes pipes;
    private @Nullable RunEnding programsEnding;
    private @Nullable RunResult interactors;
    private @Nullable CheckerDirectory stand;
    private boolean interactorWasFirst;

    InteractiveCase(
            Comparison.Interactive problem, OutputJudge.Question question, OutputJudge outputJudge, Pipes pipes) {
        this.problem = problem;
        this.question = question;
        this.outputJudge = outputJudge;
        this.pipes = pipes;
    }

    @Override
    public RunResult perform(RunRequest program) throws IOException {
        var result = converse(program, USUAL_PATIENCE);
        boolean keptWaiting = isWaiting(result.ending())
                && !interactorWasFirst
                && requireNonNull(interactors).time().compareTo(SLOW_INTERACTOR) > 0;
        if (keptWaiting && !(requireNonNull(interactors).ending() instanceof RunEnding.OverLimit)) {
            result = converse(program, problem.interactor().limits().time().plus(USUAL_PATIENCE));
        }
        programsEnding = result.ending();
        if (interactorWasFirst
                && !result.succeeded()
                && earnsNothing(requireNonNull(stand).ruling(requireNonNull(interactors)))) {
            // What it did once it had been rejected is no failure of its own, and no reason to time it again.
            return new RunResult(
                    new RunEnding.Exited(0), requireNonNull(interactors).wall(), Optional.empty(), "");
        }
        return result;
    }

    private RunResult converse(RunRequest program, Duration patience) throws IOException {
        close();
        var interactor = problem.interactor();
        var own = new CheckerDirectory(outputJudge.scratch(), interactor, question.input(), question.answer());
        stand = own;
        try (var line = pipes.borrow()) {
            var waits = program.limits().time().multipliedBy(3).plus(patience);
            var theirs = outputJudge
                    .runOf(interactor, own, own.toInteract(), own.top(), line.fromProgram(), line.toProgram())
                    .waiting(waits);
            var talk = new Conversation(line)
                    .hold(
                            () -> outputJudge.run(program.between(line.toProgram(), line.fromProgram())
                                    .waiting(patience)),
                            () -> outputJudge.run(theirs),
                            result -> result.succeeded() || result.ending() instanceof RunEnding.OverLimit
                                    ? Duration.ZERO
                                    : GRACE);
            interactors = talk.interactor();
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
        var result = requireNonNull(interactors);
        var ruling = requireNonNull(stand).ruling(result);
        if (programFailed) {
            // An interactor that neither answers nor ends when its input does is what the program was waiting for.
            return Optional.of(ruling)
                    .filter(hung -> isWaiting(programsEnding) && result.ending() instanceof RunEnding.OverLimit);
        }
        if (ruling.verdict() != Verdict.AC || problem.then().isEmpty()) {
            return Optional.of(ruling);
        }
        return Optional.of(outputJudge.rule(
                problem.then().get(), question, requireNonNull(stand).transcript()));
    }

    /** Removes the interactor's files. */
    void close() {
        if (stand != null) {
            stand.close();
        }
    }
}
