package dev.juez.generator;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * What a test set covers: which limits of the spec its cases reach, and how varied their answers are.
 *
 * @param subtasks the coverage of each subtask, or a single entry with an empty name if there are no subtasks
 */
public record Coverage(List<SubtaskCoverage> subtasks) {
    public Coverage {
        subtasks = List.copyOf(subtasks);
    }

    /**
     * The coverage of one subtask.
     *
     * @param cases how many different inputs meet the subtask's condition
     */
    public record SubtaskCoverage(String subtask, int cases, List<Limit> limits, AnswerSpread answers) {
        public SubtaskCoverage {
            limits = List.copyOf(limits);
        }

        /** The limits that no case reaches. */
        public List<Limit> missed() {
            return limits.stream().filter(limit -> !limit.reached()).toList();
        }
    }

    /**
     * A limit that some case should reach: one end of a variable's range, or the upper bound on a sum or product. A
     * subtask's condition may tighten the limit.
     *
     * @param subject the variable's name, or the constraint as its author wrote it
     * @param nearest the value in the cases that comes closest to the limit; empty if no case has such a value
     * @param reached whether {@code nearest} equals the limit or, for a sum or product, is at least 95% of it
     */
    public record Limit(String subject, BigDecimal value, Optional<BigDecimal> nearest, boolean reached) {}

    /**
     * How varied the answers are.
     *
     * @param different how many different answers there are
     * @param commonest the most frequent answer, if it is one short word or number
     * @param times how many cases have the most frequent answer
     */
    public record AnswerSpread(int different, Optional<String> commonest, int times) {}
}
