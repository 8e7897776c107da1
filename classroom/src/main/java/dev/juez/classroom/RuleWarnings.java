package dev.juez.classroom;

import dev.juez.checker.Marking.LineComment;
import dev.juez.checker.Report;
import dev.juez.files.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the teacher's rules that have no effect on a gradebook. */
record RuleWarnings(Gradebook book) {
    /** A warning if there is a deadline or a late penalty, and the download does not say who was late. */
    Optional<Message> aboutLateness() {
        var marking = book.course().marking();
        var origins =
                book.report().submissions().stream().map(Report.Entry::origin).toList();
        if (marking.deadline() != null) {
            boolean noTimes = origins.stream().allMatch(origin -> origin.submittedAt() == null);
            return noTimes ? Optional.of(Message.of("classroom", "rules.no-times")) : Optional.empty();
        }
        boolean nobodyIsLate = book.standings().stream()
                .flatMap(standing -> standing.grades().stream())
                .noneMatch(Grade::late);
        boolean noFlags = origins.stream().allMatch(origin -> origin.late() == null);
        return marking.latePenalty().signum() > 0 && nobodyIsLate && noFlags
                ? Optional.of(Message.of("classroom", "rules.no-lateness"))
                : Optional.empty();
    }

    /** A warning for each comment on a line that the graded program does not have. */
    List<Message> aboutLineComments() {
        var warnings = new ArrayList<Message>();
        for (var standing : book.standings()) {
            for (var grade : standing.grades()) {
                grade.lineComments().stream()
                        .filter(comment -> !hasLine(grade, comment))
                        .map(comment -> missingLine(standing, comment))
                        .forEach(warnings::add);
            }
        }
        return warnings;
    }

    private static Message missingLine(Standing standing, LineComment comment) {
        return Message.of(
                "classroom",
                "rules.no-line",
                standing.student().name(),
                comment.file(),
                String.valueOf(comment.line()));
    }

    private static boolean hasLine(Grade grade, LineComment comment) {
        return grade.counted().stream()
                .flatMap(entry -> entry.sources().stream())
                .filter(source -> comment.isIn(source.name()))
                .anyMatch(source -> source.content().truncated()
                        || source.content().text().lines().count() >= comment.line());
    }
}
