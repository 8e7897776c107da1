package dev.juez.classroom.rules;

import dev.juez.checker.Course.Student;
import dev.juez.checker.Marking;
import dev.juez.checker.Marking.Adjustment;
import dev.juez.checker.Report;
import dev.juez.classroom.grading.GradePoints;
import dev.juez.classroom.identity.FoldedText;
import dev.juez.classroom.identity.PersonIdentity;
import dev.juez.classroom.identity.PersonIndex;
import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns the student rules of a rules file into adjustments, by finding the student and the problem that each one names.
 */
public final class AdjustmentResolver {
    private static final int MOST_SUGGESTED = 8;

    /** Scales that the teacher may mean before stating one, as when the worksheet is only given in a later command. */
    private static final List<BigDecimal> USUAL_SCALES =
            Stream.of(10, 20, 100).map(BigDecimal::new).toList();

    private final List<Student> students;
    private final List<Report.Problem> reportProblems;
    private final BigDecimal highestTotal;
    private final Optional<BigDecimal> scale;
    private final PersonIndex<Student> personIndex;
    private final ProblemNameResolver problems;
    private final List<Adjustment> adjustments = new ArrayList<>();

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
        this.students = students;
        this.reportProblems = reportProblems;
        this.highestTotal = highestTotal;
        this.scale = scale;
        personIndex = new PersonIndex<>(students, PersonIdentity::of);
        problems = new ProblemNameResolver(
                reportProblems.stream().map(Report.Problem::id).toList());
    }

    public List<Adjustment> adjustments() {
        return List.copyOf(adjustments);
    }

    /** Adds a rule's adjustment, or rejects the rule if its student, problem or grade is unknown or ambiguous. */
    public void add(StudentRule studentRule) {
        var student = find(studentRule.student());
        var problem = problems.of(studentRule).orElse(null);
        var maximum = reportProblems.stream()
                .filter(each -> each.id().equals(problem))
                .map(Report.Problem::maxScore)
                .findFirst()
                .orElse(highestTotal);
        var adjustment = new Adjustment(
                student.name(),
                student.id(),
                problem,
                studentRule.grade().map(grade -> parseGrade(grade, maximum)).orElse(null),
                studentRule.late().orElse(null),
                studentRule.comment().orElse(null));
        if (adjustments.stream().anyMatch(other -> clash(adjustment, other))) {
            throw studentRule
                    .student()
                    .error(Message.of(
                            "classroom",
                            "rules.student-twice",
                            studentRule.student().text(),
                            student.name()));
        }
        if (!studentRule.isEmpty()) {
            adjustments.add(adjustment);
        }
    }

    private static boolean clash(Adjustment one, Adjustment other) {
        return one.student().equals(other.student())
                && Objects.equals(one.studentId(), other.studentId())
                && Objects.equals(one.problem(), other.problem())
                && Stream.<Function<Adjustment, @Nullable Object>>of(
                                Adjustment::grade, Adjustment::late, Adjustment::comment)
                        .anyMatch(part -> part.apply(one) != null && part.apply(other) != null);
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

    private Student find(RuleValue name) {

        var exact = students.stream()
                .filter(student -> student.name().equals(name.text()))
                .toList();
        if (exact.size() == 1) {
            return exact.get(0);
        }
        var sought = new PersonIdentity(name.text(), null, List.of());
        return personIndex.find(sought).orElseThrow(() -> {
            var several = personIndex.candidates(sought);
            return name.error(
                    several.isEmpty()
                            ? unknownStudentMessage(name.text())
                            : Message.of(
                                    "classroom",
                                    "rules.several-students",
                                    name.text(),
                                    several.stream().map(PersonIdentity::label).toList()));
        });
    }

    /** Suggests only the students who share the most words with the name, rather than listing a large class. */
    private Message unknownStudentMessage(String name) {
        var words = FoldedText.words(name);
        var likeliest = students.stream()
                .flatMap(student -> name.matches(".*\\d.*")
                        ? Stream.concat(Stream.ofNullable(student.id()), student.aliases().stream())
                        : Stream.of(student.name()))
                .distinct()
                .sorted(Comparator.comparingLong((String known) -> -FoldedText.words(known).stream()
                                .filter(words::contains)
                                .count())
                        .thenComparingInt(known -> -Arrays.mismatch(
                                FoldedText.joinedWords(known).toCharArray(),
                                (FoldedText.joinedWords(name) + " ").toCharArray())))
                .limit(MOST_SUGGESTED)
                .toList();
        return SpellingSuggestions.withSuggestion(Message.of("classroom", "rules.no-student", name), name, likeliest);
    }
}
