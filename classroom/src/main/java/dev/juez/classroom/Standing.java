package dev.juez.classroom;

import dev.juez.checker.Course;
import dev.juez.checker.Report;
import dev.juez.classroom.mark.Points;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * One student's row of the gradebook.
 *
 * @param grades one for each problem, in the report's order
 * @param strays her files that are for no problem
 * @param earned the share of the highest total, from 0 to 1, that her grades come to
 * @param byHand the share that the teacher set in its place
 * @param gap why there is no total, if there is none
 */
public record Standing(
        Course.Student student,
        List<Grade> grades,
        List<Report.Entry> strays,
        Optional<BigDecimal> earned,
        Optional<BigDecimal> byHand,
        Optional<String> comment,
        Optional<Grade.Gap> gap) {

    /** Her total where the highest is {@code maximum}, to hundredths; empty if there is a gap. */
    public Optional<BigDecimal> totalOutOf(BigDecimal maximum) {
        return byHand.or(() -> earned).map(share -> Points.rounded(share.multiply(maximum)));
    }
}
