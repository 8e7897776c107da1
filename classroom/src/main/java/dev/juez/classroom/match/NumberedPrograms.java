package dev.juez.classroom.match;

import dev.juez.problem.Problem;
import java.util.List;
import java.util.Optional;

/**
 * Decides when the number in a program's name may settle its problem. A student, or the handout, may count the exercises
 * in another order, so the number must not be contradicted by the samples that the numbered programs pass.
 */
final class NumberedPrograms {
    /** A program, the problem that its number names, and the problems whose samples it passes. */
    record Trial(MatchedFile file, Optional<Problem> numbered, List<Problem> passed) {
        boolean confirmsNumber() {
            return numbered.filter(passed::contains).isPresent();
        }

        boolean passesOnlyOthers() {
            return numbered.isPresent() && !passed.isEmpty() && !confirmsNumber();
        }
    }

    private final List<Trial> trials;

    NumberedPrograms(List<Trial> trials) {
        this.trials = trials;
    }

    /** The problem that the number settles; empty if the samples alone must decide. */
    Optional<Problem> problemOf(Trial trial) {
        if (trial.numbered().isEmpty()
                || (trial.confirmsNumber() && trial.passed().size() == 1)) {
            return trial.numbered();
        }
        var own = trials.stream()
                .filter(other -> other.file().student().equals(trial.file().student()))
                .toList();
        boolean ownOrder = own.stream().anyMatch(other -> other.passesOnlyOthers() && !isAlreadySolved(other, own));
        boolean taken = own.stream()
                .filter(other -> !other.numbered().equals(trial.numbered()))
                .anyMatch(other -> other.file().problem().equals(trial.numbered())
                        || (other.numbered().isEmpty()
                                && other.passed()
                                        .equals(trial.numbered().stream().toList())));
        var alike = trials.stream()
                .filter(other -> other.numbered().equals(trial.numbered()))
                .toList();
        boolean classOrder = alike.stream()
                        .filter(other -> !other.equals(trial) && other.passesOnlyOthers())
                        .count()
                > alike.stream().filter(Trial::confirmsNumber).count();
        return ownOrder || taken || classOrder ? Optional.empty() : trial.numbered();
    }

    /** Whether the student's rightly numbered programs cover all that this one passes, so that it passes by chance. */
    private static boolean isAlreadySolved(Trial trial, List<Trial> own) {
        return trial.passed().stream()
                .allMatch(problem -> own.stream()
                        .anyMatch(other ->
                                other.confirmsNumber() && other.numbered().equals(Optional.of(problem))));
    }
}
