package dev.juez.generator.guided;

import java.util.Locale;

/** The relation between the two values of a comparison. Most mistakes show at equality, or one step from it. */
enum ComparisonOutcome {
    BELOW(-2),
    JUST_BELOW(-1),
    EQUAL(0),
    JUST_ABOVE(1),
    ABOVE(2);

    /** A difference of the left value from the right that has this outcome. */
    final int gap;

    ComparisonOutcome(int gap) {
        this.gap = gap;
    }

    static ComparisonOutcome of(double gap) {
        return gap == 0 ? EQUAL : gap < -1 ? BELOW : gap < 0 ? JUST_BELOW : gap <= 1 ? JUST_ABOVE : ABOVE;
    }

    /** The word for this outcome in a case's name. */
    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
