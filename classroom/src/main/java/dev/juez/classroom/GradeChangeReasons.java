package dev.juez.classroom;

import dev.juez.checker.Report;
import dev.juez.classroom.grading.GradePoints;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Explains why one student's grade for one problem differs between two gradings. */
record GradeChangeReasons(Grade before, Grade after) {
    static boolean same(Optional<BigDecimal> one, Optional<BigDecimal> other) {
        return one.map(BigDecimal::stripTrailingZeros).equals(other.map(BigDecimal::stripTrailingZeros));
    }

    /** The reasons why the points changed; never empty. */
    List<Message> forChangedPoints() {
        if (after.byHand().isPresent()) {
            return before.byHand().isPresent() && !maximumChange().isEmpty()
                    ? maximumChange()
                    : List.of(Message.of("classroom", "change.by-hand"));
        }
        var reasons = new ArrayList<Message>();
        if (before.byHand().isPresent()) {
            reasons.add(Message.of("classroom", "change.not-by-hand"));
        }
        if (before.counted().isPresent() && after.counted().isPresent()) {
            reasons.addAll(between(before.counted().get(), after.counted().get()));
        } else {
            after.counted().ifPresent(entry -> reasons.add(Message.of("classroom", "change.file-new", entry.file())));
            before.counted().ifPresent(entry -> reasons.add(Message.of("classroom", "change.file-gone", entry.file())));
        }
        return reasons.isEmpty() ? List.of(Message.of("classroom", "change.scoring")) : reasons;
    }

    /** The reasons why the student's total may have changed although this problem's points did not. */
    List<Message> forUnchangedPoints() {
        if (before.gap().isPresent() && after.gap().isPresent() && !before.gap().equals(after.gap())) {
            return List.of(Message.of(
                    "classroom",
                    "change.gap",
                    after.problem().id(),
                    before.gap().get().message(),
                    after.gap().get().message()));
        }
        return maximumChange();
    }

    private List<Message> between(Report.Entry then, Report.Entry now) {
        var reasons = new ArrayList<Message>();
        boolean edited =
                then.sha256() != null && now.sha256() != null && !then.sha256().equals(now.sha256());
        if (edited) {
            reasons.add(
                    then.file().equals(now.file())
                            ? Message.of("classroom", "change.file-edited", now.file())
                            : Message.of("classroom", "change.file-other", now.file(), then.file()));
        } else if (!same(before.score(), after.score())) {
            reasons.addAll(
                    then.cases().isEmpty() || now.cases().isEmpty()
                            ? List.of(Message.of("classroom", "change.verdict", then.verdict(), now.verdict()))
                            : new CaseVerdictChanges(before.problem(), then, after.problem(), now).reasons());
        }
        reasons.addAll(maximumChange());
        if (maximumChange().isEmpty() && !edited && subtaskPointsDiffer(then, now)) {
            reasons.add(Message.of("classroom", "change.scoring"));
        }
        if (penaltyPercent(before).compareTo(penaltyPercent(after)) != 0
                && before.penalty().compareTo(after.penalty()) != 0) {
            reasons.add(Message.of(
                    "classroom",
                    "change.penalty",
                    GradePoints.rounded(before.penalty()),
                    GradePoints.rounded(after.penalty())));
        }
        return reasons;
    }

    /** The percentage of the score that the late penalty took. */
    private static BigDecimal penaltyPercent(Grade grade) {
        return GradePoints.share(grade.penalty(), grade.score().orElse(BigDecimal.ZERO))
                .movePointRight(2)
                .setScale(1, RoundingMode.HALF_UP);
    }

    private static boolean subtaskPointsDiffer(Report.Entry then, Report.Entry now) {
        return then.groups().stream()
                .anyMatch(old -> now.groups().stream()
                        .anyMatch(group -> group.name().equals(old.name())
                                && group.maxScore().compareTo(old.maxScore()) != 0));
    }

    private List<Message> maximumChange() {
        var then = GradePoints.rounded(before.problem().maxScore());
        var now = GradePoints.rounded(after.problem().maxScore());
        return then.compareTo(now) == 0
                ? List.of()
                : List.of(
                        Message.of("classroom", "change.points", after.problem().id(), then, now));
    }
}
