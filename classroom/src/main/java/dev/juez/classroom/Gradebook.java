package dev.juez.classroom;

import static java.util.Objects.requireNonNullElse;

import dev.juez.checker.Course;
import dev.juez.checker.Marking;
import dev.juez.checker.Report;
import dev.juez.classroom.grading.CountedAttempts;
import dev.juez.classroom.grading.DoubtfulAnswers;
import dev.juez.classroom.grading.ProblemWeights;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The grades of a class, computed from a report alone. */
public final class Gradebook {
    private final Report report;
    private final Course course;
    private final ProblemWeights weights;
    private final List<Standing> standings;

    private Gradebook(Report graded, Course course) {
        this.course = course;
        weights = new ProblemWeights(graded.problems(), course.marking());
        var calculator = new GradeCalculator(course.marking(), graded.problems(), weights);
        report = graded.with(course, new CountedAttempts(course.marking()).withCounted(graded.submissions()));
        var byName = report.submissions().stream().collect(Collectors.groupingBy(Report.Entry::student));
        standings = course.students().stream()
                .map(student -> calculator.standing(
                        student,
                        byName.getOrDefault(student.name(), List.of()).stream()
                                .filter(student::sent)
                                .toList()))
                .toList();
    }

    /**
     * Computes the grades under the rules stored in the report. Every student who has an entry is included, even if the
     * report lists no class.
     */
    public static Gradebook of(Report report) {
        var course =
                requireNonNullElse(report.course(), new Course("", List.of(), List.of(), Marking.PLAIN, null, null));
        var students = new LinkedHashMap<List<@Nullable String>, Course.Student>();
        course.students().forEach(each -> students.put(Arrays.asList(each.name(), each.id()), each));
        for (var entry : report.submissions()) {
            var id = entry.origin().studentId();
            students.putIfAbsent(
                    Arrays.asList(entry.student(), id), new Course.Student(entry.student(), id, List.of(), null));
        }
        return new Gradebook(
                report,
                new Course(
                        course.title(),
                        course.layouts(),
                        List.copyOf(students.values()),
                        course.marking(),
                        course.similarity(),
                        course.contest()));
    }

    /** The same scores under other rules. */
    public Gradebook under(Marking marking) {
        return new Gradebook(report, course.with(marking));
    }

    /**
     * The report, with this gradebook's rules stored in it and {@code counted} set on the entries that give the grades.
     */
    public Report report() {
        return report;
    }

    /** The class and its rules. */
    public Course course() {
        return course;
    }

    /** One row for each student, in the order of the class. */
    public List<Standing> standings() {
        return standings;
    }

    /** The highest possible total. */
    public BigDecimal maximum() {
        return weights.maximum();
    }

    /** The part of the total, from 0 to 1, that a problem is worth. */
    public BigDecimal weightOf(Report.Problem problem) {
        return weights.shareOf(problem);
    }

    /** The problem's cases on which most programs agree with each other and not with the answer, by name, each with the figures. */
    public Map<String, Message> doubtfulCases(Report.Problem problem) {
        return doubtfulAnswers(problem).byCase();
    }

    DoubtfulAnswers doubtfulAnswers(Report.Problem problem) {
        return new DoubtfulAnswers(
                problem,
                report.submissions().stream()
                        .filter(entry -> entry.counted() && entry.problem().equals(problem.id()))
                        .toList());
    }

    /** What the teacher should check, the most serious first. */
    public List<Notice> notices() {
        return new NoticeFinder(this).notices();
    }
}
