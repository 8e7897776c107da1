package dev.juez.checker;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The teacher's rules for turning scores into grades.
 *
 * @param scale the highest total; null for the sum of the problems' points
 * @param weights by problem, 1 for one that is left out; if none is above 0, it weighs its points
 * @param latePenalty the percentage of its score that a late submission loses; with {@code latePerDay}, the most
 * @param deadline a local time such as {@code 2026-03-01T23:59:00}, after which a submission is late
 * @param absentIsZero whether a student who sent nothing at all gets 0, rather than no grade
 * @param latePerDay the percentage lost for each day or part of a day; null if the penalty does not grow
 * @param rubric the reusable comments, with their points, that the teacher may give to any student
 * @param criteria what the teacher marks by hand; the cases are worth the rest of each problem
 */
public record Marking(
        Attempts attempts,
        @Nullable BigDecimal scale,
        Map<String, BigDecimal> weights,
        BigDecimal latePenalty,
        @Nullable String deadline,
        boolean absentIsZero,
        List<Adjustment> adjustments,
        @Nullable BigDecimal latePerDay,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<RubricItem> rubric,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Criterion> criteria) {
    /** The last attempt counts, for its points as they are. */
    public static final Marking PLAIN = new Marking(
            Attempts.LAST, null, Map.of(), BigDecimal.ZERO, null, false, List.of(), null, List.of(), List.of());

    public Marking {
        weights = Collections.unmodifiableMap(new TreeMap<>(weights));
        adjustments = List.copyOf(adjustments);
        rubric = List.copyOf(rubric);
        criteria = List.copyOf(criteria);
    }

    /** Which of a student's attempts at a problem gives the grade. Among programs handed in together, the best does. */
    public enum Attempts {
        LAST,
        BEST,
        FIRST
    }

    /** A grade that the teacher gave by hand, such as 8 out of 10. */
    public record Mark(BigDecimal points, BigDecimal outOf) {}

    /** Points to add, or to take off if negative. A percentage is of the highest grade. */
    public record Amount(BigDecimal value, boolean percentage) {
        /** As it is written in a rules file, such as {@code +1} or {@code -10%}. */
        @Override
        public String toString() {
            return (value.signum() > 0 ? "+" : "") + value.toPlainString() + (percentage ? "%" : "");
        }
    }

    /**
     * A reusable comment with its points.
     *
     * @param comment empty if the teacher wrote none
     * @param problem the only problem that it may be given in; null for any
     */
    public record RubricItem(
            String id,
            Amount points,
            String comment,
            @Nullable String problem) {}

    /**
     * A part of a problem's grade that the teacher marks by hand, such as its design.
     *
     * @param worth its percentage of the problem's points
     * @param comment empty if the teacher wrote none
     * @param problem null if it is part of every problem
     */
    public record Criterion(
            String id,
            BigDecimal worth,
            String comment,
            @Nullable String problem) {
        /** Whether the problem with this id has this criterion. */
        public boolean appliesTo(String problemId) {
            return problem == null || problem.equals(problemId);
        }
    }

    /** The teacher's comment on a line of a student's file, counted from 1. */
    public record LineComment(String file, int line, String text) {
        /** Whether this is about the source with this name. Either name may leave out the other's folders. */
        public boolean isIn(String source) {
            return ("/" + source).endsWith("/" + file) || file.endsWith("/" + source);
        }
    }

    /**
     * The teacher's override for one student, who is named as in {@link Course#students}.
     *
     * @param problem null if the override applies to the student's total, or to all problems
     * @param grade replaces what was earned, penalty included
     * @param late replaces what the download and the deadline say
     * @param daysLate replaces the days counted from the deadline
     * @param deadline the student's own deadline, after an extension
     * @param amounts added to the grade
     * @param rubric the ids of the rubric items given
     * @param totalOutOf the highest total that points added to the total are out of; null for a problem
     * @param criteria the marks, by the criterion's id
     */
    public record Adjustment(
            String student,
            @Nullable String studentId,
            @Nullable String problem,
            @Nullable Mark grade,
            @Nullable Boolean late,
            @Nullable String comment,
            @Nullable Integer daysLate,
            @Nullable String deadline,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<Amount> amounts,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> rubric,
            @Nullable BigDecimal totalOutOf,
            @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, Mark> criteria,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<LineComment> lines) {
        public Adjustment {
            amounts = List.copyOf(amounts);
            rubric = List.copyOf(rubric);
            criteria = Collections.unmodifiableMap(new TreeMap<>(criteria));
            lines = List.copyOf(lines);
        }
    }
}
