package dev.juez.classroom;

import dev.juez.checker.Marking.Criterion;
import dev.juez.checker.Marking.LineComment;
import dev.juez.checker.Marking.Mark;
import dev.juez.checker.Marking.RubricItem;
import dev.juez.checker.Report;
import dev.juez.classroom.grading.GradePoints;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One student's grade for one problem, in that problem's points.
 *
 * @param entries every file that the student sent for the problem, programs or not
 * @param counted the entry that gives the grade
 * @param penalty the points taken from the score for lateness
 * @param byHand the points that the teacher set by hand, which replace the score
 * @param gap why there is no grade, if there is none
 * @param earned the points from the cases and the criteria, before any penalty; empty until both are known
 * @param daysLate the days that the penalty counts; empty unless the work is late and the penalty is for each day
 * @param changes the rubric items and adjustments, which are added last, also to a grade set by hand
 */
public record Grade(
        Report.Problem problem,
        List<Report.Entry> entries,
        Optional<Report.Entry> counted,
        boolean late,
        BigDecimal penalty,
        Optional<BigDecimal> byHand,
        Optional<String> comment,
        Optional<Gap> gap,
        Optional<BigDecimal> earned,
        Optional<Integer> daysLate,
        List<CriterionMark> criteria,
        List<PointChange> changes,
        List<LineComment> lineComments) {

    /** Why there is no grade. */
    public enum Gap {
        /** The student sent nothing that could be for this problem. It counts as 0 in the total. */
        NOT_SENT,
        /** The teacher has yet to mark a criterion. The total is left empty. */
        UNMARKED,
        /** The late penalty depends on when the work was sent, which is unknown. The total is left empty. */
        LATENESS_UNKNOWN,
        /** The teacher has yet to accept or refuse the program's wording. The total is left empty. */
        UNDECIDED,
        /** A file that may be the student's solution could not be graded. The total is left empty. */
        NOT_GRADED,
        /** The judge failed. The total is left empty. */
        JUDGE_ERROR;

        /** A short description, such as "not sent". */
        public Message message() {
            return Message.of("classroom", "gap." + name());
        }
    }

    /** The score that the judge gave, before any penalty or change by hand. */
    public Optional<BigDecimal> score() {
        return counted.map(Report.Entry::score);
    }

    /** The entry that gives the grade or, if none does, the first that was sent. */
    Optional<Report.Entry> countedOrFirst() {
        return counted.or(() -> entries.stream().findFirst());
    }

    /** The final points as a share of the problem's, from 0 to 1; 0 if there is no grade. */
    BigDecimal share() {
        return GradePoints.share(points().orElse(BigDecimal.ZERO), problem.maxScore());
    }

    /** The rubric items that the student was given in this problem. */
    public List<RubricItem> rubricItems() {
        return changes.stream().flatMap(change -> change.item().stream()).toList();
    }

    /** The points before the rubric items and adjustments; empty if there is a {@link #gap}. */
    public Optional<BigDecimal> pointsBeforeChanges() {
        return byHand.or(() -> earned.filter(points -> gap.isEmpty()).map(points -> points.subtract(penalty)));
    }

    /** The final points, from 0 to the problem's maximum; empty if there is a {@link #gap}. */
    public Optional<BigDecimal> points() {
        var most = problem.maxScore();
        return pointsBeforeChanges()
                .map(points -> changes.isEmpty()
                        ? points
                        : GradePoints.rounded(
                                points.add(PointChange.sumOfShares(changes).multiply(most))
                                        .min(most)
                                        .max(BigDecimal.ZERO)));
    }

    /** Describes the criteria, days late, rubric items, adjustments and line comments, with numbers in this format. */
    public List<Message> breakdown(Function<BigDecimal, String> number) {
        return new GradeBreakdown(number).of(this);
    }

    /** One of the problem's criteria, with the student's mark; empty until the teacher marks it. */
    public record CriterionMark(Criterion criterion, Optional<Mark> mark) {
        /** The most points that it can give in a problem worth {@code maximum}. */
        public BigDecimal worthOutOf(BigDecimal maximum) {
            return maximum.multiply(criterion.worth()).movePointLeft(2);
        }

        /** The points that it gives in a problem worth {@code maximum}. */
        public Optional<BigDecimal> pointsOutOf(BigDecimal maximum) {
            return mark.map(given -> GradePoints.share(given.points().multiply(worthOutOf(maximum)), given.outOf()));
        }
    }

    /** The share of the problem, from 0 to 1, that these criteria leave to the cases. */
    static BigDecimal shareOfCases(List<CriterionMark> criteria) {
        return criteria.stream()
                .map(each -> each.worthOutOf(BigDecimal.ONE))
                .reduce(BigDecimal.ONE, BigDecimal::subtract);
    }
}
