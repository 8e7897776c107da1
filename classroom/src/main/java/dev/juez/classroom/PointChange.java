package dev.juez.classroom;

import dev.juez.checker.Marking.RubricItem;
import dev.juez.classroom.grading.GradePoints;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * A rubric item or an adjustment that a student was given, in one problem or in the total.
 *
 * @param item empty for an adjustment
 * @param share what it adds, as a share of the highest grade; negative if it takes points off
 */
public record PointChange(Optional<RubricItem> item, BigDecimal share) {
    /** The points that it adds to a grade out of {@code maximum}. */
    public BigDecimal pointsOutOf(BigDecimal maximum) {
        return GradePoints.rounded(share.multiply(maximum));
    }

    static BigDecimal sumOfShares(List<PointChange> changes) {
        return changes.stream().map(PointChange::share).reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
