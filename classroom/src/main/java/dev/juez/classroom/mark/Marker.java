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
    /** The reasons for which an archive was not opened. */
    private static final Set<String> UNOPENED = Set.of("archive", "locked", "damaged", "zip-size", "zip-nesting");

    private final Marking marking;
    private final List<Report.Problem> problems;
    private final Weights weights;
    private final Map<String, List<Adjustment>> adjustments;

    public Marker(Marking marking, List<Report.Problem> problems, Weights weights) {
        this.marking = marking;
        this.problems = problems;
        this.weights = weights;
        adjustments = marking.adjustments().stream().collect(Collectors.groupingBy(Adjustment::student));
    }

    /** The same entries, of which at most one is counted for each student and problem. */
    public List<Entry> withCounted(List<Entry> entries) {
        var counted = Collections.newSetFromMap(new IdentityHashMap<Entry, Boolean>());
        entries.stream()
                .filter(entry -> !entry.problem().isEmpty())
                .collect(Collectors.groupingBy(
                        entry -> Arrays.asList(entry.student(), entry.origin().studentId(), entry.problem())))
                .values()
                .forEach(sent -> toCount(sent).ifPresent(counted::add));
        return entries.stream()
                .map(entry -> entry.credited(entry.student(), entry.origin(), counted.contains(entry)))
                .toList();
    }

    /** None counts while her real work may be in an archive that could not be opened. */
    private Optional<Entry> toCount(List<Entry> sent) {
        var programs = sent.stream()
                .filter(entry -> entry.verdict() != Verdict.NOT_GRADED)
                .toList();
        return Optional.of(programs)
                .filter(some -> !some.isEmpty())
                .map(this::choose)
                .filter(chosen ->
                        chosen.score() == null || sent.stream().noneMatch(other -> mayReplace(other, chosen)));
    }

    /** An archive beside a program that earns something is taken for a copy of it. */
    private boolean mayReplace(Entry archive, Entry chosen) {
        var reason = archive.reason();
        if (reason == null || !UNOPENED.contains(reason.code()) || chosen.verdict() == Verdict.AC) {
            return false;
        }
        int order = Integer.compare(attempt(archive), attempt(chosen));
        return order == 0
                ? atBest(chosen).signum() == 0
                : marking.attempts() == Marking.Attempts.FIRST ? order < 0 : order > 0;
    }

    /** A program that the judge failed on might have been the best, unless another has all the points. */
    private Entry choose(List<Entry> programs) {
        var attempts = programs.stream().mapToInt(Marker::attempt).summaryStatistics();
        var eligible = programs.stream()
                .filter(entry -> switch (marking.attempts()) {
                    case LAST -> attempt(entry) == attempts.getMax();
                    case FIRST -> attempt(entry) == attempts.getMin();
                    case BEST -> true;
                })
                .toList();
        Comparator<Entry> byMerit = Comparator.<Entry, BigDecimal>comparing(this::atBest)
                .thenComparing(entry -> entry.score() != null)
                .thenComparing(entry -> entry.verdict() == Verdict.AC)
                .thenComparing(entry -> entry.verdict() != Verdict.CE)
                .thenComparingInt(Marker::attempt);
        return Collections.max(eligible, byMerit);
    }

    private static int attempt(Entry entry) {
        return requireNonNullElse(entry.origin().attempt(), 1);
    }

    private BigDecimal atBest(Entry entry) {
        var score = requireNonNullElse(entry.score(), entry.maxScore());
        return score.subtract(penalty(entry, score));
    }

    private BigDecimal penalty(Entry entry, BigDecimal score) {
        return isLate(entry)
                ? Points.rounded(score.multiply(marking.latePenalty()).movePointLeft(2))
                        .min(score)
                : BigDecimal.ZERO;
    }

    private boolean isLate(Entry entry) {
        var id = entry.origin().studentId();
        var time = entry.origin().submittedAt();
        var deadline = marking.deadline();
        return said(entry.student(), id, entry.problem(), Adjustment::late)
                .or(() -> said(entry.student(), id, null, Adjustment::late))
                // Times of one format are in the order of their texts.
                .orElse(
                        (time != null && deadline != null)
                                ? time.compareTo(deadline) > 0
                                : Boolean.TRUE.equals(entry.origin().late()));
    }

    private <T> Optional<T> said(
            String student, @Nullable String id, @Nullable String problem, Function<Adjustment, @Nullable T> part) {
        return adjustments.getOrDefault(student, List.of()).stream()
                .filter(each -> Objects.equals(each.studentId(), id) && Objects.equals(each.problem(), problem))
                .flatMap(each -> Stream.ofNullable(part.apply(each)))
                .findFirst();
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
                said(student.name(), student.id(), null, Adjustment::comment),
                gap.filter(each -> byHand.isEmpty()));
    }

    private Optional<BigDecimal> shareByHand(Student student, @Nullable String problem) {
        return said(student.name(), student.id(), problem, Adjustment::grade)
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
                counted.filter(this::isLate).isPresent(),
                counted.map(entry -> penalty(entry, requireNonNullElse(entry.score(), BigDecimal.ZERO)))
                        .orElse(BigDecimal.ZERO),
                byHand,
                said(student.name(), student.id(), problem.id(), Adjustment::comment),
                gap.filter(each -> byHand.isEmpty()));
    }
}
