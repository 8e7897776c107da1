package dev.juez.classroom.sheet;

import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.classroom.DecimalMark;
import dev.juez.classroom.Grade;
import dev.juez.classroom.Standing;
import dev.juez.classroom.mark.CaseCount;
import dev.juez.classroom.mark.Points;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words that go beside a student's grades in a sheet. */
public record Remarks(Locale locale, DecimalMark mark) {
    /** Why each empty grade is empty, and all that the rules changed. */
    public String forTeacher(Standing standing, BigDecimal maximum) {
        var notes = new ArrayList<Message>();
        if (standing.strays().isEmpty()
                && standing.grades().stream()
                        .allMatch(grade -> grade.entries().isEmpty()
                                && grade.byHand().isEmpty()
                                && grade.comment().isEmpty())) {
            notes.add(Message.of("classroom", "remark.absent"));
        } else {
            standing.grades()
                    .forEach(grade -> addAbout(
                            notes,
                            grade.problem().id(),
                            Stream.concat(gap(grade).stream(), rulings(grade)).toList()));
        }
        standing.strays().forEach(entry -> notes.add(why(entry)));
        if (standing.byHand().isPresent()) {
            notes.add(standing.earned()
                    .map(share -> Message.of("classroom", "remark.total-instead", number(share.multiply(maximum))))
                    .orElse(Message.of("classroom", "remark.total-by-hand")));
        }
        return joined(notes, standing);
    }

    /** Her points and what the teacher says. It tells nothing of any case's data. */
    public String forStudent(Standing standing) {
        var notes = new ArrayList<Message>();
        for (var grade : standing.grades()) {
            var parts = new ArrayList<Object>();
            grade.points()
                    .ifPresent(points -> parts.add(
                            number(points) + "/" + number(grade.problem().maxScore())));
            grade.gap().ifPresent(gap -> parts.add(gap.message()));
            grade.counted()
                    .filter(entry -> entry.score() != null && grade.byHand().isEmpty())
                    .map(entry -> outcome(grade.problem(), entry))
                    .ifPresent(parts::add);
            rulings(grade).forEach(parts::add);
            addAbout(notes, grade.problem().id(), parts);
        }
        standing.byHand().ifPresent(share -> notes.add(Message.of("classroom", "remark.total-by-hand")));
        return joined(notes, standing);
    }

    private static Message outcome(Report.Problem problem, Report.Entry entry) {
        return entry.verdict() == Verdict.CE
                ? Message.of("classroom", "remark.no-compile")
                : CaseCount.of(problem, entry, Verdict.AC::equals).worded("remark.passes");
    }

    private static Optional<Object> gap(Grade grade) {
        var culprit = grade.counted().or(() -> grade.entries().stream().findFirst());
        return grade.gap()
                .map(gap -> culprit.map(entry -> Message.of("classroom", "remark.because", gap.message(), why(entry)))
                        .orElse(gap.message()));
    }

    private static Message why(Report.Entry entry) {
        return Message.of(
                "classroom", "notice.file", entry.file(), entry.message().orElse(Grade.Gap.NOT_GRADED.message()));
    }

    private Stream<Object> rulings(Grade grade) {
        var parts = Stream.builder();
        if (grade.byHand().isPresent()) {
            parts.add(grade.score()
                    .map(score -> Message.of("classroom", "remark.instead", number(score.subtract(grade.penalty()))))
                    .orElse(Message.of("classroom", "remark.by-hand")));
        } else if (grade.late()) {
            parts.add(
                    grade.penalty().signum() > 0
                            ? Message.of("classroom", "remark.penalty", number(grade.penalty()))
                            : Message.of("classroom", "remark.late"));
        }
        grade.comment().ifPresent(parts::add);
        return parts.build();
    }

    private static void addAbout(List<Message> notes, String problem, List<Object> parts) {
        if (!parts.isEmpty()) {
            notes.add(Message.of("classroom", "notice.file", problem, parts));
        }
    }

    private String joined(List<Message> notes, Standing standing) {
        return Stream.concat(notes.stream().map(note -> note.in(locale)), standing.comment().stream())
                .collect(Collectors.joining(" | "));
    }

    private String number(BigDecimal points) {
        return mark.write(Points.rounded(points));
    }
}
