package dev.juez.checker;

import java.util.List;
import java.util.Optional;

/**
 * What a student is asked to write. With no function and no unit tests, it is a whole program.
 *
 * @param function the function that juez calls, with each case's input as its arguments
 * @param unitTests the teacher's tests, each of which is a case
 * @param rules what the source must and must not use
 */
public record Exercise(Optional<FunctionSignature> function, Optional<UnitTests> unitTests, List<SourceRule> rules) {
    /** A whole program, with no rules on its source. */
    public static final Exercise PROGRAM = new Exercise(Optional.empty(), Optional.empty(), List.of());

    public Exercise {
        rules = List.copyOf(rules);
    }

    /** A copy in which this function is called. */
    public Exercise with(FunctionSignature other) {
        return new Exercise(Optional.of(other), unitTests, rules);
    }

    /** A copy that is graded by these tests. */
    public Exercise with(UnitTests other) {
        return new Exercise(function, Optional.of(other), rules);
    }

    /** A copy with these rules on the source. */
    public Exercise withRules(List<SourceRule> other) {
        return new Exercise(function, unitTests, other);
    }
}
