package dev.juez.classroom.grading;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Arithmetic on grades, which are exact until they are shown. */
public final class GradePoints {
    private GradePoints() {}

    /** Rounds to hundredths, without trailing zeros. */
    public static BigDecimal rounded(BigDecimal points) {
        // The first rounding corrects a quotient such as 0.004999…9, whose exact value is 0.005.
        var stripped = points.setScale(20, RoundingMode.HALF_UP)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros();
        return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
    }

    /** {@code part / whole}, or 0 if {@code whole} is 0. */
    public static BigDecimal share(BigDecimal part, BigDecimal whole) {
        return whole.signum() == 0 ? BigDecimal.ZERO : part.divide(whole, MathContext.DECIMAL128);
    }
}
