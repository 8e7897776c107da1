package dev.juez.classroom;

import dev.juez.checker.Marking.Amount;
import dev.juez.checker.Report;
import dev.juez.classroom.grading.GradePoints;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Explains why one student's grade for one problem differs between two gradings. */
record GradeChangeReasons(Grade before, Grade after) {
    static boolean same(Optional<BigDecimal> one, Optional<BigDecimal> other) {
        return one.map(BigDecimal::stripTrailingZeros).equals(other.map(BigDecimal::stripTrailingZeros));
    }

    /** The reasons why the points changed; never empty. */
    List<Message> forChangedPoints() {
        var reasons = new ArrayList<>(forChanges(
                before.changes(),
                before.problem().maxScore(),
                after.changes(),
                after.problem().maxScore()));
        reasons.addAll(after.byHand().isPresent() ? forGradeByHand() : forComputedGrade());
        return reasons.isEmpty() ? List.of(Message.of("classroom", "change.scoring")) : reasons;
    }

    private List<Message> forGradeByHand() {
        if (before.byHand().isPresent() && !maximumChange().isEmpty()) {
            return maximumChange();
        }
        return same(before.byHand(), after.byHand()) ? List.of() : List.of(Message.of("classroom", "change.by-hand"));
    }

    private List<Message> forComputedGrade() {
        var reasons = new ArrayList<Message>();
        Stream.concat(before.criteria().stream(), after.criteria().stream())
                .filter(each ->
                        !before.criteria().contains(each) || !after.criteria().contains(each))
                .map(each -> each.criterion().id())
                .distinct()
                .forEach(id -> reasons.add(Message.of("classroom", "change.criterion", id)));
        if (Stream.of(before, after).anyMatch(grade -> grade.gap().equals(Optional.of(Grade.Gap.LATENESS_UNKNOWN)))) {
            reasons.add(Message.of("classroom", "change.lateness"));
        }
        if (before.byHand().isPresent()) {
            reasons.add(Message.of("classroom", "change.not-by-hand"));
        }
        if (before.counted().isPresent() && after.counted().isPresent()) {
            reasons.addAll(between(before.counted().get(), after.counted().get()));
        } else {
            after.counted().ifPresent(entry -> reasons.add(Message.of("classroom", "change.file-new", entry.file())));
            before.counted().ifPresent(entry -> reasons.add(Message.of("classroom", "change.file-gone", entry.file())));
        }
        return reasons;
    }

    /** Names each rubric item that was given, removed or revalued, and any change in the adjustments. */
    static List<Message> forChanges(
            List<PointChange> then, BigDecimal mostThen, List<PointChange> now, BigDecimal mostNow) {
        var reasons = new ArrayList<Message>();
        var removed = new LinkedHashMap<String, Amount>();
        then.forEach(change -> change.item().ifPresent(item -> removed.put(item.id(), item.points())));
        for (var item : now.stream().flatMap(change -> change.item().stream()).toList()) {
            var old = removed.remove(item.id());
            if (old == null) {
                reasons.add(Message.of(
                        "classroom", "change.item-new", item.id(), item.points().toString()));
            } else if (!old.equals(item.points())) {
                reasons.add(Message.of(
                        "classroom",
                        "change.item",
                        item.id(),
                        old.toString(),
                        item.points().toString()));
            }
        }
        removed.keySet().forEach(id -> reasons.add(Message.of("classroom", "change.item-gone", id)));
        var sumThen = adjustedBy(then, mostThen);
        var sumNow = adjustedBy(now, mostNow);
        if (sumThen.compareTo(sumNow) != 0 && adjustedBy(then, mostNow).compareTo(sumNow) != 0) {
            reasons.add(Message.of("classroom", "change.adjustments", sumThen, sumNow));
        }
        return reasons;
    }

    private static BigDecimal adjustedBy(List<PointChange> changes, BigDecimal most) {
        var adjustments =
                changes.stream().filter(change -> change.item().isEmpty()).toList();
        return GradePoints.rounded(PointChange.sumOfShares(adjustments).multiply(most));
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
        return GradePoints.share(grade.penalty(), grade.earned().orElse(BigDecimal.ZERO))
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
