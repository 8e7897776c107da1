package dev.juez.classroom.grading;

import dev.juez.checker.Marking;
import dev.juez.checker.Marking.Adjustment;
import dev.juez.checker.Origin;
import dev.juez.checker.Report.Entry;
import java.math.BigDecimal;

/** Decides whether a submission is late, and how many points it loses for being late. */
public final class LatePenalty {
    private final Marking marking;
    private final ManualAdjustments adjustments;

    public LatePenalty(Marking marking) {
        this.marking = marking;
        adjustments = new ManualAdjustments(marking);
    }

    /** The points to take from {@code score}: the teacher's percentage of it if the entry is late, and otherwise 0. */
    public BigDecimal pointsLost(Entry entry, BigDecimal score) {
        return isLate(entry)
                ? GradePoints.rounded(score.multiply(marking.latePenalty()).movePointLeft(2))
                        .min(score)
                : BigDecimal.ZERO;
    }

    /** A {@code late} adjustment for the problem decides first, then one for the student, then the time sent. */
    public boolean isLate(Entry entry) {
        var id = entry.origin().studentId();
        return adjustments
                .find(entry.student(), id, entry.problem(), Adjustment::late)
                .or(() -> adjustments.find(entry.student(), id, null, Adjustment::late))
                .orElseGet(() -> wasSentLate(entry.origin()));
    }

    /** Without both a time and a deadline, the course platform's own late flag decides. */
    private boolean wasSentLate(Origin origin) {
        var time = origin.submittedAt();
        var deadline = marking.deadline();
        // Both are ISO local times, which sort as text.
        return (time != null && deadline != null) ? time.compareTo(deadline) > 0 : Boolean.TRUE.equals(origin.late());
    }
}
