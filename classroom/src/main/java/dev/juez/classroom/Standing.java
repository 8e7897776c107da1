package dev.juez.classroom;

import dev.juez.checker.Course;
import dev.juez.checker.Report;
import dev.juez.classroom.grading.GradePoints;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One student's row of the gradebook.
 *
 * @param grades one for each problem, in the report's order
 * @param strays the student's files that were matched to no problem
 * @param earned the share of the highest total, from 0 to 1, that the grades add up to
 * @param byHand the share that the teacher set by hand, which replaces {@code earned}
 * @param gap why there is no total, if there is none
 * @param changes the rubric items and adjustments of the total, which are added last
 */
public record Standing(
        Course.Student student,
        List<Grade> grades,
        List<Report.Entry> strays,
        Optional<BigDecimal> earned,
        Optional<BigDecimal> byHand,
        Optional<String> comment,
        Optional<Grade.Gap> gap,
        List<PointChange> changes) {

    /** The same grades under another name. */
    Standing named(Course.Student other) {
        return new Standing(other, grades, strays, earned, byHand, comment, gap, changes);
    }

    /** Every file that the student sent. */
    Stream<Report.Entry> entries() {
        return Stream.concat(grades.stream().flatMap(grade -> grade.entries().stream()), strays.stream());
    }

    /** The total out of {@code maximum}, rounded to hundredths; empty if there is a {@link #gap}. */
    public Optional<BigDecimal> totalOutOf(BigDecimal maximum) {
        return byHand.or(() -> earned)
                .map(share -> share.add(PointChange.sumOfShares(changes))
                        .min(BigDecimal.ONE)
                        .max(BigDecimal.ZERO))
                .map(share -> GradePoints.rounded(share.multiply(maximum)));
    }

    /** Describes the rubric items and adjustments of a total out of {@code maximum}, with numbers in this format. */
    public List<Message> breakdown(BigDecimal maximum, Function<BigDecimal, String> number) {
        return new GradeBreakdown(number).of(changes, byHand.or(() -> earned).map(maximum::multiply), maximum);
    }
}
