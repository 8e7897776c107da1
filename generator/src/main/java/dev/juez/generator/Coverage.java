package dev.juez.generator;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * What a test set covers.
 *
 * @param parts one for each subtask, or one with an empty name if there are none
 * @hidden
 */
public record Coverage(List<Part> parts) {
    public Coverage {
        parts = List.copyOf(parts);
    }

    /**
     * The different inputs that count in one subtask.
     *
     * @hidden
     */
    public record Part(String subtask, int cases, List<Limit> limits, Answers answers) {
        public Part {
            limits = List.copyOf(limits);
        }

        /** The limits that no case reaches. */
        public List<Limit> missed() {
            return limits.stream().filter(limit -> !limit.reached()).toList();
        }
    }

    /**
     * One end of a variable's range, or the cap on a sum or product, as the subtask's condition leaves it.
     *
     * @param subject the variable's name, or the rule as the author wrote it
     * @param nearest how near the cases come, if any of them has such a value
     * @param reached whether that is the limit itself or, for a sum or product, at least 95% of it
     * @hidden
     */
    public record Limit(String subject, BigDecimal value, Optional<BigDecimal> nearest, boolean reached) {}

    /**
     * How the answers are spread.
     *
     * @param commonest the most frequent answer, if it is one short word or number
     * @param times how many cases have the most frequent answer
     * @hidden
     */
    public record Answers(int different, Optional<String> commonest, int times) {}
}
