package dev.juez.problem;

import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * The coverage of a test set's secret cases, by subtask. It is a view of the generator's {@code Coverage} that adds
 * each subtask's points and the duplicate inputs. A gap in coverage is never an error.
 *
 * @param parts one for each subtask, or one with an empty name if there are none
 * @param duplicates paths of inputs that are the same and lie in the same group of cases
 */
public record Account(List<Part> parts, List<List<String>> duplicates) {

    public Account {
        parts = List.copyOf(parts);
        duplicates = List.copyOf(duplicates);
    }

    /**
     * The coverage of the distinct inputs that meet one subtask's condition.
     *
     * @param limits none if the problem has no spec
     */
    public record Part(String subtask, int points, int cases, List<Limit> limits, Answers answers) {
        private static final int FEWEST_TO_JUDGE = 4;

        public Part {
            limits = List.copyOf(limits);
        }

        /** Whether a program that always printed the same would pass more than two cases in three. */
        public boolean isLopsided() {
            return cases >= FEWEST_TO_JUDGE && answers.times() * 3 > cases * 2;
        }
    }

    /**
     * A limit that some case should reach: one end of a variable's range, or the upper bound on a sum or product, as
     * tightened by the subtask's condition.
     *
     * @param subject the variable's name, or the rule as the author wrote it
     * @param nearest how near the cases come, if any of them has such a value
     */
    public record Limit(String subject, BigDecimal value, Optional<BigDecimal> nearest, boolean reached) {

        /** Whether the subject is a constraint, whose text already contains the limit, rather than a variable. */
        public boolean isRule() {
            return subject.chars().anyMatch(letter -> "<>=".indexOf(letter) >= 0);
        }

        /** The subject with these values, as in {@code N = 1, 10^5}. */
        public Message at(List<BigDecimal> values) {
            return Message.of(
                    "problem",
                    "coverage.limit",
                    subject,
                    values.stream().map(NumberNotation::format).toList());
        }

        /** The limit, and how near the cases come to it. */
        public Message shortfall() {
            var name = isRule()
                    ? Message.of("problem", "coverage.cap", NumberNotation.format(value), subject)
                    : at(List.of(value));
            return nearest.map(near -> Message.of("problem", "coverage.nearest", name, NumberNotation.format(near)))
                    .orElseGet(() -> Message.of("problem", "coverage.absent", name));
        }
    }

    /**
     * How the answers are spread.
     *
     * @param commonest the most frequent answer, if it is one short word or number
     * @param times how many cases have the most frequent answer
     */
    public record Answers(int different, Optional<String> commonest, int times) {
        /** Those of an interactive or a multi-pass problem, whose answer files are not what a program prints. */
        public static final Answers NONE = new Answers(0, Optional.empty(), 0);
    }
}
