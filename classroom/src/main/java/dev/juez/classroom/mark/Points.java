package dev.juez.classroom.mark;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Arithmetic on grades, which are exact until they are shown. */
public final class Points {
    private Points() {}

    /** To hundredths, with no zeros after the point. */
    public static BigDecimal rounded(BigDecimal points) {
        // The first rounding mends a quotient such as 0.004999…9 that stands for 0.005.
        var stripped = points.setScale(20, RoundingMode.HALF_UP)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros();
        return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
    }

    /** A part over a whole; 0 if the whole is. */
    public static BigDecimal share(BigDecimal part, BigDecimal whole) {
        return whole.signum() == 0 ? BigDecimal.ZERO : part.divide(whole, MathContext.DECIMAL128);
    }
}
