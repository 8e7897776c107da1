package dev.juez.classroom;

import static dev.juez.classroom.grading.ManualAdjustments.find;

import dev.juez.checker.Course.Student;
import dev.juez.checker.Marking;
import dev.juez.checker.Marking.Adjustment;
import dev.juez.checker.Marking.Amount;
import dev.juez.checker.Marking.Mark;
import dev.juez.checker.Report;
import dev.juez.checker.Report.Entry;
import dev.juez.checker.Verdict;
import dev.juez.classroom.grading.GradePoints;
import dev.juez.classroom.grading.LatePenalty;
import dev.juez.classroom.grading.ManualAdjustments;
import dev.juez.classroom.grading.ProblemWeights;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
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
                && grades.stream().allMatch(grade -> grade.gap().equals(Optional.of(Grade.Gap.NOT_SENT)));
        var gap = grades.stream()
                .filter(grade -> weights.counts(grade.problem()))
                .flatMap(grade -> grade.gap().stream())
                .filter(each -> absent || each != Grade.Gap.NOT_SENT)
                .max(Comparator.naturalOrder());
        var earned = grades.stream()
                .map(grade -> grade.share().multiply(weights.shareOf(grade.problem())))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        var decided = adjustments.of(student.name(), student.id(), null);
        var byHand = shareByHand(decided);
        return new Standing(
                student,
                grades,
                strays,
                gap.isEmpty() ? Optional.of(earned) : Optional.empty(),
                byHand,
                find(decided, Adjustment::comment),
                gap.filter(each -> byHand.isEmpty()),
                changes(decided, find(decided, Adjustment::totalOutOf).orElseGet(weights::maximum)));
    }

    private static Optional<BigDecimal> shareByHand(List<Adjustment> decided) {
        return find(decided, Adjustment::grade).map(mark -> GradePoints.share(mark.points(), mark.outOf()));
    }

    private Grade grade(Student student, Report.Problem problem, List<Entry> studentEntries, boolean hasStrays) {
        var entries = studentEntries.stream()
                .filter(entry -> entry.problem().equals(problem.id()))
                .toList();
        var counted = entries.stream().filter(Entry::counted).findFirst();
        var decided = adjustments.of(student.name(), student.id(), problem.id());
        var byHand = shareByHand(decided).map(share -> GradePoints.rounded(share.multiply(problem.maxScore())));
        var changes = changes(decided, problem.maxScore());
        var criteria = criteria(student, problem, decided);
        boolean notSent = entries.isEmpty() && !hasStrays;
        // The teacher may give points for a problem that was not sent, such as one shown in class.
        boolean credited = notSent
                && (PointChange.sumOfShares(changes).signum() > 0
                        || decided.stream().anyMatch(each -> !each.criteria().isEmpty()));
        var score = credited ? Optional.of(BigDecimal.ZERO) : counted.map(Entry::score);
        var earned = score.flatMap(points -> withCriteria(points, criteria, problem.maxScore()));
        var lateness = counted.map(latePenalty::of).orElse(LatePenalty.Lateness.ON_TIME);
        var gap = score.isEmpty() ? Optional.of(gapWithoutScore(counted, notSent)) : gapDespiteScore(earned, lateness);
        return new Grade(
                problem,
                entries,
                counted,
                lateness.late(),
                earned.map(lateness::pointsLost).orElse(BigDecimal.ZERO),
                byHand,
                find(decided, Adjustment::comment),
                byHand.isPresent() ? Optional.empty() : gap,
                earned,
                lateness.days().filter(days -> days > 0 && marking.latePerDay() != null),
                criteria,
                changes,
                decided.stream().flatMap(each -> each.lines().stream()).toList());
    }

    /** Why a problem has no score. */
    private static Grade.Gap gapWithoutScore(Optional<Entry> counted, boolean notSent) {
        if (counted.isEmpty()) {
            return notSent ? Grade.Gap.NOT_SENT : Grade.Gap.NOT_GRADED;
        }
        return counted.get().verdict() == Verdict.UNDECIDED ? Grade.Gap.UNDECIDED : Grade.Gap.JUDGE_ERROR;
    }

    /** Why a problem that has a score still has no grade. An unknown penalty does not matter if nothing was earned. */
    private static Optional<Grade.Gap> gapDespiteScore(Optional<BigDecimal> earned, LatePenalty.Lateness lateness) {
        if (earned.isEmpty()) {
            return Optional.of(Grade.Gap.UNMARKED);
        }
        return lateness.percent().isEmpty() && earned.get().signum() > 0
                ? Optional.of(Grade.Gap.LATENESS_UNKNOWN)
                : Optional.empty();
    }

    /** A mark under the student's name holds for each problem that has no mark of its own. */
    private List<Grade.CriterionMark> criteria(Student student, Report.Problem problem, List<Adjustment> decided) {
        var general = adjustments.of(student.name(), student.id(), null);
        return marking.criteria().stream()
                .filter(criterion -> criterion.appliesTo(problem.id()))
                .map(criterion -> {
                    Function<Adjustment, @Nullable Mark> mark =
                            each -> each.criteria().get(criterion.id());
                    return new Grade.CriterionMark(
                            criterion, find(decided, mark).or(() -> find(general, mark)));
                })
                .toList();
    }

    /** Empty until every criterion is marked. */
    private static Optional<BigDecimal> withCriteria(
            BigDecimal score, List<Grade.CriterionMark> criteria, BigDecimal most) {
        if (criteria.isEmpty()) {
            return Optional.of(score);
        }
        var marked = criteria.stream()
                .flatMap(each -> each.pointsOutOf(most).stream())
                .toList();
        return marked.size() < criteria.size()
                ? Optional.empty()
                : Optional.of(GradePoints.rounded(
                        marked.stream().reduce(score.multiply(Grade.shareOfCases(criteria)), BigDecimal::add)));
    }

    private List<PointChange> changes(List<Adjustment> decided, BigDecimal outOf) {
        var changes = new ArrayList<PointChange>();
        for (var adjustment : decided) {
            marking.rubric().stream()
                    .filter(item -> adjustment.rubric().contains(item.id()))
                    .forEach(item -> changes.add(new PointChange(Optional.of(item), share(item.points(), outOf))));
            adjustment
                    .amounts()
                    .forEach(amount -> changes.add(new PointChange(Optional.empty(), share(amount, outOf))));
        }
        return List.copyOf(changes);
    }

    private static BigDecimal share(Amount amount, BigDecimal outOf) {
        return amount.percentage() ? amount.value().movePointLeft(2) : GradePoints.share(amount.value(), outOf);
    }
}
