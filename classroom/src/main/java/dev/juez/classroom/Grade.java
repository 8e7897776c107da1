package dev.juez.classroom;

import dev.juez.checker.Report;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * One student's grade for one problem, in that problem's points.
 *
 * @param entries every file that the student sent for the problem, programs or not
 * @param counted the entry that gives the grade
 * @param penalty the points taken from the score for lateness
 * @param byHand the points that the teacher set by hand, which replace the score
 * @param gap why there is no grade, if there is none
 */
public record Grade(
        Report.Problem problem,
        List<Report.Entry> entries,
        Optional<Report.Entry> counted,
        boolean late,
        BigDecimal penalty,
        Optional<BigDecimal> byHand,
        Optional<String> comment,
        Optional<Gap> gap) {

    /** Why there is no grade. */
    public enum Gap {
        /** The student sent nothing that could be for this problem. It counts as 0 in the total. */
        NOT_SENT,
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

    /** The final points, after any penalty or change by hand; empty if there is a {@link #gap}. */
    public Optional<BigDecimal> points() {
        return byHand.or(() -> score().map(score -> score.subtract(penalty)));
    }
}
