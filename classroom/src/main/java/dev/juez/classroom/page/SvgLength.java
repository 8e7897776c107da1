package dev.juez.classroom.page;

import java.math.BigDecimal;

/** Formats the lengths in a chart as SVG attributes, since the page's security policy allows no inline style. */
public final class SvgLength {
    private SvgLength() {}

    /** {@code part / whole} as a percentage, clamped between 0% and 100%. */
    public static String percent(double part, double whole) {
        return Math.round(whole <= 0 ? 0 : 10_000 * Math.min(1, Math.max(0, part / whole))) / 100.0 + "%";
    }

    public static String percent(BigDecimal part, BigDecimal whole) {
        return percent(part.doubleValue(), whole.doubleValue());
    }
}
