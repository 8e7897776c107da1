package dev.juez.classroom.mark;

import static java.util.Objects.requireNonNullElse;

import dev.juez.checker.Course.Student;
import dev.juez.checker.Marking;
import dev.juez.checker.Marking.Adjustment;
import dev.juez.checker.Report;
import dev.juez.checker.Report.Entry;
import dev.juez.checker.Verdict;
import dev.juez.classroom.Grade;
import dev.juez.classroom.Standing;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies the teacher's rules to one student's entries. */
public final class Marker {
    private final Marking marking;
    private final List<Report.Problem> problems;
    private final Weights weights;
    private final ManualAdjustments adjustments;
    private final LatePenalty latePenalty;

    public Marker(Marking marking, List<Report.Problem> problems, Weights weights) {
        this.marking = marking;
        this.problems = problems;
        this.weights = weights;
        adjustments = new ManualAdjustments(marking);
        latePenalty = new LatePenalty(marking);
    }

    /** Her row, from her entries as {@link #withCounted} gave them. */
    public Standing standing(Student student, List<Entry> hers) {
        var strays = hers.stream()
                .filter(entry ->
                        problems.stream().noneMatch(problem -> problem.id().equals(entry.problem())))
                .toList();
        var grades = problems.stream()
                .map(problem -> grade(student, problem, hers, !strays.isEmpty()))
                .toList();
        boolean absent = hers.isEmpty()
                && !marking.absentIsZero()
                && grades.stream().allMatch(grade -> grade.byHand().isEmpty());
        var gap = grades.stream()
                .filter(grade -> weights.counts(grade.problem()))
                .flatMap(grade -> grade.gap().stream())
                .filter(each -> absent || each != Grade.Gap.NOT_SENT)
                .max(Comparator.naturalOrder());
        var earned = grades.stream()
                .map(grade -> Points.share(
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
        return adjustments.find(student.name(), student.id(), problem, Adjustment::grade)
                .map(mark -> Points.share(mark.points(), mark.outOf()));
    }

    private Grade grade(Student student, Report.Problem problem, List<Entry> hers, boolean hasStrays) {
        var entries = hers.stream()
                .filter(entry -> entry.problem().equals(problem.id()))
                .toList();
        var counted = entries.stream().filter(Entry::counted).findFirst();
        var byHand =
                shareByHand(student, problem.id()).map(share -> Points.rounded(share.multiply(problem.maxScore())));
        var gap = counted.isPresent()
                ? counted.filter(entry -> entry.score() == null).map(entry -> Grade.Gap.JUDGE_ERROR)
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
