package dev.juez.classroom;

import dev.juez.checker.BrokenRule;
import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.classroom.grading.CaseCount;
import dev.juez.classroom.grading.GradePoints;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the notes that go beside a student's grades in a grade table or a worksheet. */
record GradeRemarks(Locale locale, DecimalMark mark) {
    /** Explains each missing grade, broken rule, late penalty and grade set by hand. */
    String forTeacher(Standing standing, BigDecimal maximum) {
        var notes = new ArrayList<Message>();
        if (standing.strays().isEmpty() && standing.grades().stream().allMatch(this::isBlank)) {
            notes.add(Message.of("classroom", "remark.absent"));
        } else {
            standing.grades().forEach(grade -> addAbout(notes, grade.problem().id(), teacherNotes(grade)));
        }
        standing.strays().forEach(entry -> notes.add(why(entry)));
        if (standing.byHand().isPresent()) {
            notes.add(standing.earned()
                    .map(share -> Message.of("classroom", "remark.total-instead", number(share.multiply(maximum))))
                    .orElse(Message.of("classroom", "remark.total-by-hand")));
        }
        return joined(notes, standing, maximum);
    }

    /** Whether the student sent nothing for the problem, and the teacher added nothing. */
    private boolean isBlank(Grade grade) {
        return grade.entries().isEmpty()
                && grade.byHand().isEmpty()
                && grade.comment().isEmpty()
                && grade.breakdown(this::number).isEmpty();
    }

    private List<Object> teacherNotes(Grade grade) {
        var notes = new ArrayList<Object>();
        gap(grade).ifPresent(notes::add);
        brokenRules(grade).forEach(notes::add);
        adjustmentNotes(grade).forEach(notes::add);
        return notes;
    }

    /** The student's points and the teacher's comments, without the data of any case. */
    String forStudent(Standing standing, BigDecimal maximum) {
        var notes = new ArrayList<Message>();
        for (var grade : standing.grades()) {
            var parts = new ArrayList<Object>();
            grade.points()
                    .ifPresent(points -> parts.add(
                            number(points) + "/" + number(grade.problem().maxScore())));
            grade.gap().ifPresent(gap -> parts.add(gap.message()));
            grade.counted()
                    .filter(entry -> grade.gap().isEmpty() && grade.byHand().isEmpty())
                    .ifPresent(entry -> {
                        parts.add(outcome(grade.problem(), entry));
                        entry.brokenRules().forEach(rule -> parts.add(rule.message()));
                    });
            adjustmentNotes(grade).forEach(parts::add);
            addAbout(notes, grade.problem().id(), parts);
        }
        standing.byHand().ifPresent(share -> notes.add(Message.of("classroom", "remark.total-by-hand")));
        return joined(notes, standing, maximum);
    }

    private static Message outcome(Report.Problem problem, Report.Entry entry) {
        return entry.verdict() == Verdict.CE
                ? Message.of("classroom", "remark.no-compile")
                : CaseCount.of(problem, entry, Verdict.AC::equals).toMessage("remark.passes");
    }

    private static Stream<Message> brokenRules(Grade grade) {
        return grade.counted().stream()
                .flatMap(entry -> entry.brokenRules().stream())
                .map(BrokenRule::message);
    }

    private static Optional<Message> gap(Grade grade) {
        if (grade.gap().equals(Optional.of(Grade.Gap.LATENESS_UNKNOWN))) {
            return Optional.of(Message.of("classroom", "remark.lateness-unknown"));
        }
        if (grade.gap().equals(Optional.of(Grade.Gap.UNMARKED))) {
            return Optional.of(Grade.Gap.UNMARKED.message());
        }
        var cause = grade.countedOrFirst();
        return grade.gap()
                .map(gap -> cause.map(entry -> Message.of("classroom", "remark.because", gap.message(), why(entry)))
                        .orElse(gap.message()));
    }

    private static Message why(Report.Entry entry) {
        return Message.of(
                "classroom", "notice.file", entry.file(), entry.message().orElse(Grade.Gap.NOT_GRADED.message()));
    }

    private Stream<Object> adjustmentNotes(Grade grade) {
        var parts = Stream.builder();
        if (grade.byHand().isPresent()) {
            parts.add(grade.earned()
                    .map(score -> Message.of("classroom", "remark.instead", number(score.subtract(grade.penalty()))))
                    .orElse(Message.of("classroom", "remark.by-hand")));
        } else if (grade.late()) {
            parts.add(
                    grade.penalty().signum() > 0
                            ? Message.of("classroom", "remark.penalty", number(grade.penalty()))
                            : Message.of("classroom", "remark.late"));
        }
        quoted(grade.breakdown(this::number)).ifPresent(parts::add);
        grade.comment().ifPresent(parts::add);
        return parts.build();
    }

    private static void addAbout(List<Message> notes, String problem, List<Object> parts) {
        if (!parts.isEmpty()) {
            notes.add(Message.of("classroom", "notice.file", problem, parts));
        }
    }

    /** The quotation marks let a later grading find and replace these notes in a worksheet, whatever they say. */
    private Optional<String> quoted(List<Message> breakdown) {
        return Optional.of(breakdown)
                .filter(notes -> !notes.isEmpty())
                .map(notes -> notes.stream()
                        .map(note -> note.in(locale).replace('«', '“').replace('»', '”'))
                        .collect(Collectors.joining("; ", "«", "»")));
    }

    private String joined(List<Message> notes, Standing standing, BigDecimal maximum) {
        var ofTotal = quoted(standing.breakdown(maximum, this::number)).map(text -> "Total: " + text);
        return Stream.of(notes.stream().map(note -> note.in(locale)), ofTotal.stream(), standing.comment().stream())
                .flatMap(Function.identity())
                .collect(Collectors.joining(" | "));
    }

    private String number(BigDecimal points) {
        return mark.write(GradePoints.rounded(points));
    }
}
