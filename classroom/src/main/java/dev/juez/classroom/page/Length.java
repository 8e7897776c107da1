package dev.juez.classroom.page;

import java.math.BigDecimal;

/** Lengths in a chart. They are attributes of SVG, since the page's policy allows no inline style. */
public final class Length {
    private Length() {}

    /** From 0% to 100%. */
    public static String percent(double part, double whole) {
        return Math.round(whole <= 0 ? 0 : 10_000 * Math.min(1, Math.max(0, part / whole))) / 100.0 + "%";
    }

    public static String percent(BigDecimal part, BigDecimal whole) {
        return percent(part.doubleValue(), whole.doubleValue());
    }
}
