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
        if (whole.signum() == 0) {
            return BigDecimal.ZERO;
        }
        // Most shares are short and exact. A long division would spend its time dropping their zeros one by one.
        var brief = part.divide(whole, MathContext.DECIMAL32);
        return brief.multiply(whole).compareTo(part) == 0 ? brief : part.divide(whole, MathContext.DECIMAL128);
    }
}
