package dev.juez.checker;

import java.util.List;
import java.util.Optional;

/**
 * What a student is asked to write. With no function and no unit tests, it is a whole program.
 *
 * @param function the function that juez calls, with each case's input as its arguments
 * @param unitTests the teacher's tests, each of which is a case
 * @param rules what the source must and must not use
 * @param outputOnly whether she hands in each case's output, and no program
 * @param passes how many times her program may be run on one case; the checker writes the input of each later pass
 */
public record Exercise(
        Optional<FunctionSignature> function,
        Optional<UnitTests> unitTests,
        List<SourceRule> rules,
        boolean outputOnly,
        int passes) {
    /** A whole program, with no rules on its source. */
    public static final Exercise PROGRAM = new Exercise(Optional.empty(), Optional.empty(), List.of(), false, 1);

    /** The most passes that a problem may ask for. */
    public static final int MOST_PASSES = 1000;

    public Exercise {
        rules = List.copyOf(rules);
        if (passes < 1 || passes > MOST_PASSES) {
            throw new IllegalArgumentException("passes: " + passes);
        }
    }

    /** A copy in which this function is called. */
    public Exercise with(FunctionSignature other) {
        return new Exercise(Optional.of(other), unitTests, rules, outputOnly, passes);
    }

    /** A copy that is graded by these tests. */
    public Exercise with(UnitTests other) {
        return new Exercise(function, Optional.of(other), rules, outputOnly, passes);
    }

    /** A copy with these rules on the source. */
    public Exercise withRules(List<SourceRule> other) {
        return new Exercise(function, unitTests, other, outputOnly, passes);
    }

    /** A copy in which outputs are, or are not, handed in instead of a program. */
    public Exercise withOutputOnly(boolean other) {
        return new Exercise(function, unitTests, rules, other, passes);
    }

    /** A copy with at most this many passes on a case. */
    public Exercise withPasses(int other) {
        return new Exercise(function, unitTests, rules, outputOnly, other);
    }

    /** Whether a program may be run more than once on a case. */
    public boolean multiPass() {
        return passes > 1;
    }
}
