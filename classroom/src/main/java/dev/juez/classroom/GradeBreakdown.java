package dev.juez.classroom;

import dev.juez.classroom.grading.GradePoints;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Describes what the teacher added to a grade, in the same words for the pages, the table and the worksheet. */
record GradeBreakdown(Function<BigDecimal, String> number) {
    List<Message> of(Grade grade) {
        var notes = new ArrayList<Message>();
        if (grade.byHand().isEmpty()) {
            notes.addAll(criteria(grade));
            grade.daysLate().ifPresent(days -> notes.add(Message.of("classroom", "breakdown.days", days)));
        }
        notes.addAll(
                of(grade.changes(), grade.pointsBeforeChanges(), grade.problem().maxScore()));
        for (var comment : grade.lineComments()) {
            notes.add(Message.of(
                    "classroom", "breakdown.line", comment.file(), String.valueOf(comment.line()), comment.text()));
        }
        return notes;
    }

    /** The points from the cases, and then those from each criterion. */
    private List<Message> criteria(Grade grade) {
        if (grade.criteria().isEmpty()
                || (grade.counted().isEmpty() && grade.earned().isEmpty())) {
            return List.of();
        }
        var most = grade.problem().maxScore();
        var share = Grade.shareOfCases(grade.criteria());
        var cases = grade.score()
                .map(score -> Message.of(
                        "classroom",
                        "breakdown.cases",
                        formatted(score.multiply(share)),
                        formatted(most.multiply(share))));
        return Stream.concat(cases.stream(), grade.criteria().stream().map(each -> criterion(each, most)))
                .toList();
    }

    List<Message> of(List<PointChange> changes, Optional<BigDecimal> before, BigDecimal most) {
        var notes = new ArrayList<Message>();
        for (var change : changes) {
            var points = change.pointsOutOf(most);
            var signed = (points.signum() < 0 ? "−" : "+") + formatted(points.abs());
            var label = change.item()
                    .<Object>map(item -> item.comment().isEmpty() ? item.id() : item.comment())
                    .orElse(Message.of("classroom", "breakdown.adjustment"));
            notes.add(Message.of(
                    "classroom", points.signum() == 0 ? "breakdown.comment" : "breakdown.change", label, signed));
        }
        before.filter(points -> !changes.isEmpty())
                .map(points -> GradePoints.rounded(
                        points.add(PointChange.sumOfShares(changes).multiply(most))))
                .filter(sum -> sum.signum() < 0 || sum.compareTo(most) > 0)
                .ifPresent(sum -> notes.add(Message.of("classroom", "breakdown.limited", formatted(most))));
        return notes;
    }

    private Message criterion(Grade.CriterionMark marked, BigDecimal most) {
        var criterion = marked.criterion();
        var label = criterion.comment().isEmpty() ? criterion.id() : criterion.comment();
        return marked.pointsOutOf(most)
                .map(points -> Message.of(
                        "classroom",
                        "breakdown.criterion",
                        label,
                        formatted(points),
                        formatted(marked.worthOutOf(most))))
                .orElse(Message.of("classroom", "breakdown.unmarked", label));
    }

    private String formatted(BigDecimal points) {
        return number.apply(GradePoints.rounded(points));
    }
}
