package dev.juez.classroom;

import static java.util.Objects.requireNonNullElse;

import dev.juez.checker.Course.Student;
import dev.juez.checker.Marking;
import dev.juez.checker.Marking.Adjustment;
import dev.juez.checker.Report;
import dev.juez.checker.Report.Entry;
import dev.juez.checker.Verdict;
import dev.juez.classroom.grading.GradePoints;
import dev.juez.classroom.grading.LatePenalty;
import dev.juez.classroom.grading.ManualAdjustments;
import dev.juez.classroom.grading.ProblemWeights;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Computes a student's grades and total from their entries, under the teacher's rules. */
final class GradeCalculator {
    private final Marking marking;
    private final List<Report.Problem> problems;
    private final ProblemWeights weights;
    private final ManualAdjustments adjustments;
    private final LatePenalty latePenalty;

    GradeCalculator(Marking marking, List<Report.Problem> problems, ProblemWeights weights) {
        this.marking = marking;
        this.problems = problems;
        this.weights = weights;
        adjustments = new ManualAdjustments(marking);
        latePenalty = new LatePenalty(marking);
    }

    /** The student's row of the gradebook, from entries that {@link CountedAttempts} has marked. */
    Standing standing(Student student, List<Entry> studentEntries) {
        var strays = studentEntries.stream()
                .filter(entry ->
                        problems.stream().noneMatch(problem -> problem.id().equals(entry.problem())))
                .toList();
        var grades = problems.stream()
                .map(problem -> grade(student, problem, studentEntries, !strays.isEmpty()))
                .toList();
        boolean absent = studentEntries.isEmpty()
                && !marking.absentIsZero()
                && grades.stream().allMatch(grade -> grade.byHand().isEmpty());
        var gap = grades.stream()
                .filter(grade -> weights.counts(grade.problem()))
                .flatMap(grade -> grade.gap().stream())
                .filter(each -> absent || each != Grade.Gap.NOT_SENT)
                .max(Comparator.naturalOrder());
        var earned = grades.stream()
                .map(grade -> GradePoints.share(
                                grade.points().orElse(BigDecimal.ZERO),
                                grade.problem().maxScore())
                        .multiply(weights.shareOf(grade.problem())))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        var byHand = shareByHand(student, null);
        return new Standing(
                student,
                grades,
                strays,
                gap.isEmpty() ? Optional.of(earned) : Optional.empty(),
                byHand,
                adjustments.find(student.name(), student.id(), null, Adjustment::comment),
                gap.filter(each -> byHand.isEmpty()));
    }

    private Optional<BigDecimal> shareByHand(Student student, @Nullable String problem) {
        return adjustments
                .find(student.name(), student.id(), problem, Adjustment::grade)
                .map(mark -> GradePoints.share(mark.points(), mark.outOf()));
    }

    private Grade grade(Student student, Report.Problem problem, List<Entry> studentEntries, boolean hasStrays) {
        var entries = studentEntries.stream()
                .filter(entry -> entry.problem().equals(problem.id()))
                .toList();
        var counted = entries.stream().filter(Entry::counted).findFirst();
        var byHand = shareByHand(student, problem.id())
                .map(share -> GradePoints.rounded(share.multiply(problem.maxScore())));
        var gap = counted.isPresent()
                ? counted.filter(entry -> entry.score() == null)
                        .map(entry ->
                                entry.verdict() == Verdict.UNDECIDED ? Grade.Gap.UNDECIDED : Grade.Gap.JUDGE_ERROR)
                : Optional.of(entries.isEmpty() && !hasStrays ? Grade.Gap.NOT_SENT : Grade.Gap.NOT_GRADED);
        return new Grade(
                problem,
                entries,
                counted,
                counted.filter(latePenalty::isLate).isPresent(),
                counted.map(entry -> latePenalty.pointsLost(entry, requireNonNullElse(entry.score(), BigDecimal.ZERO)))
                        .orElse(BigDecimal.ZERO),
                byHand,
                adjustments.find(student.name(), student.id(), problem.id(), Adjustment::comment),
                gap.filter(each -> byHand.isEmpty()));
    }
}
