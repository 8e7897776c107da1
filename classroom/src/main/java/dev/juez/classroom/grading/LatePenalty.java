package dev.juez.classroom.grading;

import static dev.juez.classroom.grading.ManualAdjustments.find;

import dev.juez.checker.Marking;
import dev.juez.checker.Marking.Adjustment;
import dev.juez.checker.Report.Entry;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.Optional;

/** Decides whether a submission is late, and how many points it loses for being late. */
public final class LatePenalty {
    private final Marking marking;
    private final ManualAdjustments adjustments;

    public LatePenalty(Marking marking) {
        this.marking = marking;
        adjustments = new ManualAdjustments(marking);
    }

    /**
     * How late an entry is.
     *
     * @param days the days or parts of a day; empty if the download does not say
     * @param percent the percentage of its points that it loses; empty if that depends on a time that is unknown
     */
    public record Lateness(boolean late, Optional<Integer> days, Optional<BigDecimal> percent) {
        public static final Lateness ON_TIME = new Lateness(false, Optional.of(0), Optional.of(BigDecimal.ZERO));

        /** The points to take from {@code score}; 0 while the percentage is unknown. */
        public BigDecimal pointsLost(BigDecimal score) {
            return percent.filter(lost -> lost.signum() > 0)
                    .map(lost -> GradePoints.rounded(score.multiply(lost).movePointLeft(2))
                            .min(score))
                    .orElse(BigDecimal.ZERO);
        }
    }

    /** What the teacher said of the problem decides first, then what she said of the student, then the time sent. */
    public Lateness of(Entry entry) {
        var ofProblem = adjustments.of(entry.student(), entry.origin().studentId(), entry.problem());
        var ofStudent = adjustments.of(entry.student(), entry.origin().studentId(), null);
        var stated = ofProblem.stream().anyMatch(LatePenalty::isAboutLateness) ? ofProblem : ofStudent;
        var statedDays = find(stated, Adjustment::daysLate);
        if (statedDays.isPresent()) {
            return lateBy(statedDays.get());
        }
        var extension = find(ofProblem, Adjustment::deadline).or(() -> find(ofStudent, Adjustment::deadline));
        var measuredDays = daysAfterDeadline(entry, extension);
        var statedLate = find(stated, Adjustment::late);
        if (statedLate.isPresent()) {
            return statedLate.get()
                    ? measuredDays.filter(days -> days > 0).map(this::lateBy).orElseGet(() -> lateAsReported(entry))
                    : Lateness.ON_TIME;
        }
        return measuredDays.map(this::lateBy).orElseGet(() -> byPlatformFlag(entry, extension.isPresent()));
    }

    private static boolean isAboutLateness(Adjustment adjustment) {
        return adjustment.late() != null || adjustment.daysLate() != null || adjustment.deadline() != null;
    }

    /** Empty if there is no deadline, or the download does not say when the entry was sent. */
    private Optional<Integer> daysAfterDeadline(Entry entry, Optional<String> extension) {
        var sentAt = Optional.ofNullable(entry.origin().submittedAt());
        return extension
                .or(() -> Optional.ofNullable(marking.deadline()))
                .flatMap(deadline -> sentAt.map(time -> daysAfter(deadline, time)));
    }

    private Lateness byPlatformFlag(Entry entry, boolean hasExtension) {
        if (!Boolean.TRUE.equals(entry.origin().late())) {
            return Lateness.ON_TIME;
        }
        // The flag does not say whether the work came within the extension.
        return hasExtension && marking.latePenalty().signum() > 0
                ? new Lateness(true, Optional.empty(), Optional.empty())
                : lateAsReported(entry);
    }

    /** The platform's days count from its own deadline, so they are not used if the teacher has given juez another. */
    private Lateness lateAsReported(Entry entry) {
        var days = entry.origin().daysLate();
        return days == null || marking.deadline() != null ? lateByUnknownDays() : lateBy(days);
    }

    private Lateness lateBy(int days) {
        if (days == 0) {
            return Lateness.ON_TIME;
        }
        var perDay = marking.latePerDay();
        var most = marking.latePenalty();
        return new Lateness(
                true,
                Optional.of(days),
                Optional.of(
                        perDay == null
                                ? most
                                : perDay.multiply(BigDecimal.valueOf(days)).min(most)));
    }

    /** The penalty is still known if it is the same for any number of days. */
    private Lateness lateByUnknownDays() {
        var least = lateBy(1).percent();
        return new Lateness(
                true, Optional.empty(), least.equals(lateBy(Integer.MAX_VALUE).percent()) ? least : Optional.empty());
    }

    private static int daysAfter(String deadline, String time) {
        var delay = Duration.between(LocalDateTime.parse(deadline), LocalDateTime.parse(time));
        return delay.isNegative() || delay.isZero()
                ? 0
                : (int) delay.minusNanos(1).toDays() + 1;
    }
}
