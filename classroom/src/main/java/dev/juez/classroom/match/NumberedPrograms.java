package dev.juez.classroom.match;

import dev.juez.problem.Problem;
import java.util.List;
import java.util.Optional;

/**
 * Decides when the number in a program's name may settle its problem. A student, or the handout, may count the exercises
 * in another order, so the number must not be contradicted by the samples that the numbered programs pass.
 */
final class NumberedPrograms {

    private final List<SampleTrial> trials;

    NumberedPrograms(List<SampleTrial> trials) {
        this.trials = trials;
    }

    /** The problem that the number settles; empty if the samples alone must decide. */
    Optional<Problem> problemOf(SampleTrial trial) {
        if (trial.numbered().isEmpty()
                || (trial.confirmsNumber() && trial.passed().size() == 1)) {
            return trial.numbered();
        }
        var own = trials.stream()
                .filter(other -> other.file().student().equals(trial.file().student()))
                .toList();
        boolean contradicted =
                studentCountsOtherwise(own) || isTakenByAnotherFile(trial, own) || classCountsOtherwise(trial);
        return contradicted ? Optional.empty() : trial.numbered();
    }

    /** Whether one of the student's numbered programs solves another problem than its number says. */
    private static boolean studentCountsOtherwise(List<SampleTrial> own) {
        return own.stream().anyMatch(trial -> trial.passesOnlyOthers() && !isAlreadySolved(trial, own));
    }

    /** Whether another of the student's files is for that problem, by its name or by the samples that it passes. */
    private static boolean isTakenByAnotherFile(SampleTrial trial, List<SampleTrial> own) {
        var problem = trial.numbered();
        return own.stream()
                .filter(other -> !other.numbered().equals(problem))
                .anyMatch(other -> other.file().problem().equals(problem)
                        || (other.numbered().isEmpty()
                                && other.passed().equals(problem.stream().toList())));
    }

    /** Whether more of the class's programs with this number solve another problem than solve the numbered one. */
    private boolean classCountsOtherwise(SampleTrial trial) {
        var sameNumber = trials.stream()
                .filter(other -> other.numbered().equals(trial.numbered()))
                .toList();
        long against = sameNumber.stream()
                .filter(other -> !other.equals(trial) && other.passesOnlyOthers())
                .count();
        return against > sameNumber.stream().filter(SampleTrial::confirmsNumber).count();
    }

    /** Whether the student's rightly numbered programs cover all that this one passes, so that it passes by chance. */
    private static boolean isAlreadySolved(SampleTrial trial, List<SampleTrial> own) {
        return trial.passed().stream()
                .allMatch(problem -> own.stream()
                        .anyMatch(other ->
                                other.confirmsNumber() && other.numbered().equals(Optional.of(problem))));
    }
}
