package dev.juez.formats.statement;

import java.math.BigDecimal;

/**
 * A bound on one name, read from a chain of comparisons such as {@code 1 ≤ l ≤ r ≤ 10^5}.
 *
 * @param name with no index; {@code |s|} for a length or an absolute value
 * @param direct whether the name is next to the number in its chain
 * @param twoSided whether the chain has more than one comparison
 */
record TypedLimit(String name, boolean upper, BigDecimal value, boolean strict, boolean direct, boolean twoSided) {

    /** The furthest value that it allows, where values are this far apart. */
    BigDecimal extreme(BigDecimal step) {
        return !strict ? value : upper ? value.subtract(step) : value.add(step);
    }
}
