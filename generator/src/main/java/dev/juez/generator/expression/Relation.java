package dev.juez.generator.expression;

import java.util.Arrays;

/** A comparison operator. */
public enum Relation {
    LESS(true, false, false),
    AT_MOST(true, true, false),
    EQUAL(false, true, false),
    AT_LEAST(false, true, true),
    GREATER(false, false, true),
    DIFFERENT(true, false, true);

    private final boolean below;
    private final boolean same;
    private final boolean above;

    Relation(boolean below, boolean same, boolean above) {
        this.below = below;
        this.same = same;
        this.above = above;
    }

    /** Whether the relation holds between two values whose {@code compareTo} returned {@code order}. */
    public boolean allows(int order) {
        return order < 0 ? below : order == 0 ? same : above;
    }

    /** The equivalent relation when the two sides are swapped. */
    public Relation mirrored() {
        return switch (this) {
            case LESS -> GREATER;
            case AT_MOST -> AT_LEAST;
            case AT_LEAST -> AT_MOST;
            case GREATER -> LESS;
            case EQUAL, DIFFERENT -> this;
        };
    }

    /** The negation of this relation. */
    public Relation opposite() {
        return Arrays.stream(values())
                .filter(other -> other.below != below && other.same != same && other.above != above)
                .findFirst()
                .orElseThrow();
    }

    /** Whether the right side is an upper bound of the left, as with {@code <}, {@code <=} and {@code ==}. */
    public boolean isUpperBound() {
        return !above;
    }

    /** Whether the right side is a lower bound of the left, as with {@code >}, {@code >=} and {@code ==}. */
    public boolean isLowerBound() {
        return !below;
    }

    RangeTruth truthFor(Interval a, Interval b) {
        if (!a.isKnown() || !b.isKnown()) {
            return RangeTruth.MAYBE;
        }
        int least = Interval.compare(a.low(), b.high());
        int most = Interval.compare(a.high(), b.low());
        boolean always = true;
        boolean never = true;
        for (int order = Integer.signum(least); order <= Integer.signum(most); order++) {
            always &= allows(order);
            never &= !allows(order);
        }
        return RangeTruth.of(always, never);
    }
}
