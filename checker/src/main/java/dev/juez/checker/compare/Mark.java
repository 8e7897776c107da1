package dev.juez.checker.compare;

import java.math.BigDecimal;
import java.util.Optional;

/** The share of its points that an output earns, and where it first parts from the answer, if that can be shown. */
record Mark(BigDecimal share, Optional<Parting> parting) {
    static Mark whole(Optional<Parting> parting) {
        return new Mark(parting.isEmpty() ? BigDecimal.ONE : BigDecimal.ZERO, parting);
    }

    static Mark worth(BigDecimal share) {
        return new Mark(share, Optional.empty());
    }
}
