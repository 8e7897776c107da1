package dev.juez.checker.compare;

import java.math.BigDecimal;
import java.util.Optional;

/**
 * The share of the case's points that an output earns, and its first difference from the answer, if there is one to
 * show.
 */
record OutputScore(BigDecimal share, Optional<FirstDifference> difference) {
    static OutputScore allOrNothing(Optional<FirstDifference> difference) {
        return new OutputScore(difference.isEmpty() ? BigDecimal.ONE : BigDecimal.ZERO, difference);
    }

    static OutputScore partial(BigDecimal share) {
        return new OutputScore(share, Optional.empty());
    }
}
