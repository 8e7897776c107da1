package dev.juez.classroom;

import dev.juez.checker.Marking;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Builds the teacher's rules for a test, which names only those that differ from {@link Marking#PLAIN}. */
public final class MarkingBuilder {
    private final List<Marking.Adjustment> adjustments = new ArrayList<>();
    private Marking.Attempts attempts = Marking.Attempts.LAST;
    private BigDecimal scale;
    private BigDecimal latePenalty = BigDecimal.ZERO;

    public MarkingBuilder attempts(Marking.Attempts rule) {
        attempts = rule;
        return this;
    }

    public MarkingBuilder scale(int highestTotal) {
        scale = BigDecimal.valueOf(highestTotal);
        return this;
    }

    public MarkingBuilder latePenalty(int percent) {
        latePenalty = BigDecimal.valueOf(percent);
        return this;
    }

    /** Sets a grade out of 10 by hand, in a problem or, if that is null, in the total. */
    public MarkingBuilder gradeByHand(String student, String problem, int points, String comment) {
        return adjust(student, problem, new Marking.Mark(BigDecimal.valueOf(points), BigDecimal.TEN), comment);
    }

    public MarkingBuilder comment(String student, String problem, String comment) {
        return adjust(student, problem, null, comment);
    }

    private MarkingBuilder adjust(String student, String problem, Marking.Mark grade, String comment) {
        adjustments.add(new Marking.Adjustment(
                student, null, problem, grade, null, comment, null, null, List.of(), List.of(), null, Map.of(),
                List.of()));
        return this;
    }

    public Marking build() {
        return new Marking(
                attempts, scale, Map.of(), latePenalty, null, false, adjustments, null, List.of(), List.of());
    }
}
