package dev.juez.classroom;

import dev.juez.checker.Report;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * One student's grade for one problem, in that problem's points.
 *
 * @param entries all that she sent for it, programs or not
 * @param counted the one that gives the grade
 * @param penalty what lateness took from its score
 * @param byHand the points that the teacher set in place of those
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
        /** She sent nothing that could be for it. It counts as 0 in her total. */
        NOT_SENT,
        /** What may be her work for it could not be graded. It leaves her total empty. */
        NOT_GRADED,
        /** The judge failed. It leaves her total empty. */
        JUDGE_ERROR;

        /** In a few words. */
        public Message message() {
            return Message.of("classroom", "gap." + name());
        }
    }

    /** What the judge gave. */
    public Optional<BigDecimal> score() {
        return counted.map(Report.Entry::score);
    }

    /** The grade itself; empty if there is a gap. */
    public Optional<BigDecimal> points() {
        return byHand.or(() -> score().map(score -> score.subtract(penalty)));
    }
}
