package dev.juez.checker;

import java.math.BigDecimal;
import java.util.Locale;

/**
 * Something that the reached code of a submission must use, or must not. A {@link Grader} applies it.
 *
 * @param name of the call, import, function or class; empty for the other constructs
 * @param cost what breaking it costs: points, or a percentage of the problem's points
 */
public record SourceRule(Construct construct, String name, boolean required, BigDecimal cost, boolean percentage) {
    /** What a rule is about. */
    public enum Construct {
        RECURSION,
        LOOPS,
        FOR,
        WHILE,
        SORT,
        GLOBALS,
        CALL,
        IMPORT,
        FUNCTION,
        CLASS;

        /** Its word in {@code tests.yaml} and in the report. */
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** Whether a rule about it must give a name. */
        public boolean needsName() {
            return this == CALL || this == IMPORT || this == FUNCTION || this == CLASS;
        }
    }

    /** A rule that costs all the points. */
    public static SourceRule of(Construct construct, String name, boolean required) {
        return new SourceRule(construct, name, required, BigDecimal.valueOf(100), true);
    }

    /** The points that breaking it costs, in a problem that is worth {@code maxScore}. */
    public BigDecimal costOutOf(BigDecimal maxScore) {
        return (percentage ? maxScore.multiply(cost).movePointLeft(2) : cost).min(maxScore);
    }
}
