package dev.juez.checker.compare;

import java.math.BigDecimal;
import java.util.Optional;

/** The share of its points that an output earns, and where it first parts from the answer, if that can be shown. */
record OutputScore(BigDecimal share, Optional<FirstDifference> parting) {
    static OutputScore allOrNothing(Optional<FirstDifference> parting) {
        return new OutputScore(parting.isEmpty() ? BigDecimal.ONE : BigDecimal.ZERO, parting);
    }

    static OutputScore partial(BigDecimal share) {
        return new OutputScore(share, Optional.empty());
    }
}
