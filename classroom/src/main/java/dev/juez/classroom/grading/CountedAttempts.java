package dev.juez.classroom.grading;

import static java.util.Objects.requireNonNullElse;

import dev.juez.checker.Marking;
import dev.juez.checker.Report.Entry;
import dev.juez.checker.Verdict;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Chooses which of a student's submissions gives the grade for a problem: the last, the first or the best attempt. */
public final class CountedAttempts {
    /** The reasons for which an archive was not opened. */
    private static final Set<String> UNOPENED = Set.of("archive", "locked", "damaged", "zip-size", "zip-nesting");

    private final Marking.Attempts rule;
    private final LatePenalty latePenalty;

    public CountedAttempts(Marking marking) {
        rule = marking.attempts();
        latePenalty = new LatePenalty(marking);
    }

    /** Returns the entries with {@code counted} set on at most one for each student and problem. */
    public List<Entry> withCounted(List<Entry> entries) {
        var counted = Collections.newSetFromMap(new IdentityHashMap<Entry, Boolean>());
        entries.stream()
                .filter(entry -> !entry.problem().isEmpty())
                .collect(Collectors.groupingBy(
                        entry -> Arrays.asList(entry.student(), entry.origin().studentId(), entry.problem())))
                .values()
                .forEach(sent -> toCount(sent).ifPresent(counted::add));
        return entries.stream()
                .map(entry -> entry.withCredit(entry.student(), entry.origin(), counted.contains(entry)))
                .toList();
    }

    /** No entry counts if the student's real solution may be in an archive that could not be opened. */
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

    /**
     * Whether an unopened archive may hold the program that should count. Within one attempt, an archive beside a
     * program that earns points is assumed to be a copy of that program.
     */
    private boolean mayReplace(Entry archive, Entry chosen) {
        var reason = archive.reason();
        if (reason == null || !UNOPENED.contains(reason.code()) || chosen.verdict() == Verdict.AC) {
            return false;
        }
        int order = Integer.compare(attempt(archive), attempt(chosen));
        return order == 0
                ? bestPossiblePoints(chosen).signum() == 0
                : rule == Marking.Attempts.FIRST ? order < 0 : order > 0;
    }

    /** A program on which the judge failed is ranked as if it had full points, since it might have been the best. */
    private Entry choose(List<Entry> programs) {
        var attempts = programs.stream().mapToInt(CountedAttempts::attempt).summaryStatistics();
        var eligible = programs.stream()
                .filter(entry -> switch (rule) {
                    case LAST -> attempt(entry) == attempts.getMax();
                    case FIRST -> attempt(entry) == attempts.getMin();
                    case BEST -> true;
                })
                .toList();
        Comparator<Entry> byMerit = Comparator.<Entry, BigDecimal>comparing(this::bestPossiblePoints)
                .thenComparing(entry -> entry.score() != null)
                .thenComparing(entry -> entry.verdict() == Verdict.AC)
                .thenComparing(entry -> entry.verdict() != Verdict.CE)
                .thenComparingInt(CountedAttempts::attempt);
        return Collections.max(eligible, byMerit);
    }

    private static int attempt(Entry entry) {
        return requireNonNullElse(entry.origin().attempt(), 1);
    }

    private BigDecimal bestPossiblePoints(Entry entry) {
        var score = requireNonNullElse(entry.score(), entry.maxScore());
        return score.subtract(latePenalty.of(entry).pointsLost(score));
    }
}
