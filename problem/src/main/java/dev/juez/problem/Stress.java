package dev.juez.problem;

import dev.juez.checker.Report;
import dev.juez.checker.Submission;
import dev.juez.files.Content;
import dev.juez.files.Message;
import java.time.Duration;
import java.util.Optional;

/**
 * The result of a stress test: a search for an input on which a program fails.
 *
 * @param kept the path within the problem folder at which the input joined the set, if that was asked for
 */
public record Stress(Effort effort, Optional<Counterexample> found, Optional<String> kept) {
    /**
     * The options of one stress test.
     *
     * @param time how long to look; shrinking what turns up may take a few seconds more
     * @param leastTries where runs are slow, the search and then the shrinking each go on past their time, for up to a
     *     minute, until they have tried so many inputs; 0 keeps to the time
     * @param subtask the name of the only one to take inputs from
     * @param keep whether to add the input to the set
     */
    public record Request(
            Submission submission,
            Overrides overrides,
            Duration time,
            int leastTries,
            long seed,
            Optional<String> subtask,
            boolean keep) {}

    /**
     * How many inputs of each size a program was run on.
     *
     * @param exhaustive whether the tiny ones were all the inputs that there are
     */
    public record Effort(int tiny, int small, int large, boolean exhaustive) {
        /** The number of inputs of all sizes. */
        public int inputs() {
            return tiny + small + large;
        }
    }

    /**
     * A valid input on which a program fails.
     *
     * @param origin the kind of input that it was shrunk from
     * @param originalBytes the size of that input
     * @param otherwise another run on the same input that went differently, if the program is not repeatable
     */
    public record Counterexample(
            Content input,
            Content expected,
            Report.CaseResult result,
            Message origin,
            long originalBytes,
            Optional<Report.CaseResult> otherwise) {}
}
