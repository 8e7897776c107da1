package dev.juez.checker;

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
 * @param latePenalty the percentage of its score that a late submission loses
 * @param deadline a local time such as {@code 2026-03-01T23:59:00}, after which a submission is late
 * @param absentIsZero whether a student who sent nothing at all gets 0, rather than no grade
 */
public record Marking(
        Attempts attempts,
        @Nullable BigDecimal scale,
        Map<String, BigDecimal> weights,
        BigDecimal latePenalty,
        @Nullable String deadline,
        boolean absentIsZero,
        List<Adjustment> adjustments) {
    /** The last attempt counts, for its points as they are. */
    public static final Marking PLAIN =
            new Marking(Attempts.LAST, null, Map.of(), BigDecimal.ZERO, null, false, List.of());

    public Marking {
        weights = Collections.unmodifiableMap(new TreeMap<>(weights));
        adjustments = List.copyOf(adjustments);
    }

    /** Which of a student's attempts at a problem gives the grade. Among programs handed in together, the best does. */
    public enum Attempts {
        LAST,
        BEST,
        FIRST
    }

    /** A grade that the teacher gave by hand, such as 8 out of 10. */
    public record Mark(BigDecimal points, BigDecimal outOf) {}

    /**
     * The teacher's override for one student, who is named as in {@link Course#students}.
     *
     * @param problem null if the override applies to the student's total, or to all problems
     * @param grade replaces what was earned, penalty included
     * @param late replaces what the download and the deadline say
     */
    public record Adjustment(
            String student,
            @Nullable String studentId,
            @Nullable String problem,
            @Nullable Mark grade,
            @Nullable Boolean late,
            @Nullable String comment) {}
}
