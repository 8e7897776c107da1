package dev.juez.classroom.grading;

import dev.juez.checker.Marking;
import dev.juez.checker.Report;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** How much each problem counts in the total. */
public record ProblemWeights(List<Report.Problem> problems, Marking marking) {
    /** The problem's share of the total, from 0 to 1. */
    public BigDecimal shareOf(Report.Problem problem) {
        return GradePoints.share(
                weightOf(problem), problems.stream().map(this::weightOf).reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    /** The highest total: the teacher's scale, or else the sum of the points of the problems that count. */
    public BigDecimal maximum() {
        return Optional.ofNullable(marking.scale())
                .orElseGet(() -> problems.stream()
                        .filter(this::counts)
                        .map(Report.Problem::maxScore)
                        .reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    public boolean counts(Report.Problem problem) {
        return weightOf(problem).signum() > 0;
    }

    private BigDecimal weightOf(Report.Problem problem) {
        // Leaving a problem out with a weight of 0 must not change how the others compare.
        boolean weighed = marking.weights().values().stream().anyMatch(weight -> weight.signum() > 0);
        return problem.maxScore().signum() == 0
                ? BigDecimal.ZERO
                : marking.weights().getOrDefault(problem.id(), weighed ? BigDecimal.ONE : problem.maxScore());
    }
}
