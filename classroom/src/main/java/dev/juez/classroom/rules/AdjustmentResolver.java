package dev.juez.classroom.rules;

import dev.juez.checker.Course.Student;
import dev.juez.checker.Marking;
import dev.juez.checker.Marking.Adjustment;
import dev.juez.checker.Marking.RubricItem;
import dev.juez.checker.Report;
import dev.juez.classroom.grading.GradePoints;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Turns the student rules of a rules file into adjustments, by finding the student that each one names.
 */
public final class AdjustmentResolver {
    /** Scales that the teacher may mean before stating one, as when the worksheet is only given in a later command. */
    private static final List<BigDecimal> USUAL_SCALES =
            Stream.of(10, 20, 100).map(BigDecimal::new).toList();

    private final StudentNameResolver students;
    private final List<Report.Problem> reportProblems;
    private final BigDecimal highestTotal;
    private final Optional<BigDecimal> scale;
    private final Set<Decision> decided = new HashSet<>();
    private final List<Adjustment> adjustments = new ArrayList<>();

    private record Decision(Student student, Optional<String> problem, RuleKey key) {}

    /**
     * @param highestTotal what a total written without "/maximum" is out of
     * @param scale the maximum that the teacher may have in mind instead; a grade that could be out of either is
     *     rejected
     */
    public AdjustmentResolver(
            List<Student> students,
            List<Report.Problem> reportProblems,
            BigDecimal highestTotal,
            Optional<BigDecimal> scale) {
        this.students = new StudentNameResolver(students);
        this.reportProblems = reportProblems;
        this.highestTotal = highestTotal;
        this.scale = scale;
    }

    public List<Adjustment> adjustments() {
        return List.copyOf(adjustments);
    }

    /** Adds a rule's adjustment, or rejects the rule if its student or grade is unknown or ambiguous. */
    public void add(StudentRule rule) {
        var student = students.find(rule.student());
        var problem = rule.problem().orElse(null);
        var maximum = reportProblems.stream()
                .filter(each -> each.id().equals(problem))
                .map(Report.Problem::maxScore)
                .findFirst()
                .orElse(highestTotal);
        var grade = rule.grade().map(typed -> parseGrade(typed, maximum));
        boolean addsToTotal = problem == null && addsPoints(rule);
        if (addsToTotal) {
            requireOneScale(rule);
        }
        var keys = rule.keysSet();
        keys.forEach(key -> requireFirstDecision(rule, new Decision(student, rule.problem(), key)));
        if (!keys.isEmpty()) {
            adjustments.add(new Adjustment(
                    student.name(),
                    student.id(),
                    problem,
                    grade.orElse(null),
                    rule.late().orElse(null),
                    rule.comment().orElse(null),
                    rule.daysLate().orElse(null),
                    rule.deadline().orElse(null),
                    rule.amounts(),
                    rule.items().stream().map(RubricItem::id).toList(),
                    addsToTotal ? highestTotal : null,
                    rule.criteria(),
                    rule.lines()));
        }
    }

    /** Whether the rule adds or takes off points, rather than percentages. */
    private static boolean addsPoints(StudentRule rule) {
        return Stream.concat(rule.amounts().stream(), rule.items().stream().map(RubricItem::points))
                .anyMatch(amount -> !amount.percentage() && amount.value().signum() != 0);
    }

    /** Points added to a total are ambiguous if the total may be out of two maxima. */
    private void requireOneScale(StudentRule rule) {
        if (scale.isPresent() && scale.get().compareTo(highestTotal) != 0) {
            throw rule.student()
                    .error(Message.of(
                            "classroom",
                            "rules.points-of-what",
                            GradePoints.rounded(scale.get()),
                            GradePoints.rounded(highestTotal)));
        }
    }

    private void requireFirstDecision(StudentRule rule, Decision decision) {
        if (!decided.add(decision)) {
            var typed = rule.student();
            throw typed.error(Message.of(
                    "classroom",
                    "rules.student-twice",
                    typed.text(),
                    decision.student().name()));
        }
    }

    private Marking.Mark parseGrade(RuleValue typed, BigDecimal maximum) {
        var given = typed.grade();
        if (given.outOf().isEmpty()) {
            typed.requireAtMost(given.points(), maximum);
            var other = scale.or(() -> USUAL_SCALES.stream()
                            .filter(usual -> given.points().compareTo(usual) <= 0 && usual.compareTo(maximum) <= 0)
                            .findFirst())
                    .orElse(maximum);
            if (given.points().signum() > 0 && given.points().compareTo(other) <= 0 && other.compareTo(maximum) != 0) {
                throw typed.error(Message.of(
                        "classroom",
                        "rules.out-of-what",
                        typed.text(),
                        GradePoints.rounded(other),
                        GradePoints.rounded(maximum)));
            }
        }
        return new Marking.Mark(given.points(), given.outOf().orElse(maximum));
    }
}
