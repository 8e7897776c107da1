package dev.juez.web.view;

import dev.juez.checker.Course;
import dev.juez.checker.Report;
import dev.juez.classroom.Notice;
import dev.juez.classroom.Rules;
import dev.juez.problem.Contest;
import dev.juez.problem.UndecidedWording;
import dev.juez.web.folder.Assignment;
import dev.juez.web.folder.CurrentGrades;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the teacher must decide or check after a grading.
 *
 * @param students those to whom a file may be given
 */
public record QuestionsView(
        List<WordingQuestion> wordings,
        List<DoubtedCase> doubted,
        List<NoticeRow> notices,
        List<String> warnings,
        List<StudentChoice> students,
        List<String> problems) {
    private static final Set<Notice.Kind> SHOWN_AS_QUESTIONS =
            Set.of(Notice.Kind.DOUBTFUL_ANSWER, Notice.Kind.UNDECIDED_WORDING);

    /** A wording of one of the problems. */
    public record WordingQuestion(String problem, UndecidedWording wording) {}

    /** A case on which most programs agree with each other, and not with its answer. */
    public record DoubtedCase(String problem, String name, String text) {}

    /**
     * One notice.
     *
     * @param student the student's key, or null if it is about the class
     * @param files the files that it is about, if assigning them to a student or a problem would settle it
     */
    public record NoticeRow(
            String heading,
            @Nullable String student,
            String name,
            @Nullable String problem,
            String text,
            List<String> files) {}

    /** A student, with the text by which the map names her. */
    public record StudentChoice(String label, String inMap) {}

    public static QuestionsView of(Assignment assignment, PageTextFormatter text) {
        var grades = assignment.grades().current(text.locale());
        var report = grades.book().report();
        return new QuestionsView(
                wordingsOf(assignment, report),
                doubtedCases(grades, text),
                grades.notices().stream()
                        .filter(notice -> !SHOWN_AS_QUESTIONS.contains(notice.kind()))
                        .map(notice -> rowOf(notice, report, text))
                        .toList(),
                text.of(grades.warnings()),
                choicesAmong(grades.book().course().students()),
                report.problems().stream().map(Report.Problem::id).toList());
    }

    private static List<WordingQuestion> wordingsOf(Assignment assignment, Report report) {
        try (var contest = assignment.loadProblems()) {
            return contest.problems().stream()
                    .map(Contest.Entry::problem)
                    .flatMap(problem -> problem.undecidedWordings(report).stream()
                            .map(wording -> new WordingQuestion(problem.id(), wording)))
                    .toList();
        }
    }

    private static List<DoubtedCase> doubtedCases(CurrentGrades grades, PageTextFormatter text) {
        if (grades.notices().stream().noneMatch(notice -> notice.kind() == Notice.Kind.DOUBTFUL_ANSWER)) {
            return List.of();
        }
        var doubted = new ArrayList<DoubtedCase>();
        for (var problem : grades.book().report().problems()) {
            grades.book()
                    .doubtfulCases(problem)
                    .forEach((name, why) -> doubted.add(new DoubtedCase(problem.id(), name, text.of(why))));
        }
        return doubted;
    }

    /** The students in the class list. Two who share a name are told apart by their ids. */
    private static List<StudentChoice> choicesAmong(List<Course.Student> students) {
        var nameCounts = students.stream().collect(Collectors.groupingBy(Course.Student::name, Collectors.counting()));
        return students.stream()
                .filter(student -> !Boolean.FALSE.equals(student.inRoster()))
                .map(student -> student.id() != null && nameCounts.getOrDefault(student.name(), 0L) > 1
                        ? new StudentChoice(Rules.studentKey(student), student.id())
                        : new StudentChoice(student.name(), student.name()))
                .toList();
    }

    private static NoticeRow rowOf(Notice notice, Report report, PageTextFormatter text) {
        var entries = switch (notice.kind()) {
            case NOT_IN_ROSTER ->
                report.submissions().stream()
                        .filter(entry -> notice.student()
                                .filter(student -> student.sent(entry))
                                .isPresent());
            case NOT_GRADED, BY_SAMPLES, ATTEMPTS -> notice.entry().stream();
            default -> Stream.<Report.Entry>empty();
        };
        return new NoticeRow(
                text.of(notice.kind().heading()),
                notice.student().map(Rules::studentKey).orElse(null),
                notice.student().map(Course.Student::name).orElse(""),
                notice.entry()
                        .map(Report.Entry::problem)
                        .filter(id -> !id.isEmpty())
                        .orElse(null),
                text.of(notice.message()),
                entries.map(Report.Entry::file).distinct().toList());
    }
}
