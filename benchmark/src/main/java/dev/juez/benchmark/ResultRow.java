package dev.juez.benchmark;

import java.math.BigDecimal;
import java.util.Locale;

/**
 * One row of the results table: a measurement, the baseline measured in the same run, and whether the target is met.
 */
record ResultRow(String work, String measured, String baseline, String ratio, String target) {
    /** A row whose target is to take at most {@code times} as long as the baseline. */
    static ResultRow atMost(double times, String work, double seconds, String baselineName, double baselineSeconds) {
        double ratio = seconds / baselineSeconds;
        return new ResultRow(
                work,
                time(seconds),
                time(baselineSeconds) + ", " + baselineName,
                format("%.2f× as long", ratio),
                "at most " + BigDecimal.valueOf(times).stripTrailingZeros().toPlainString() + "×: "
                        + (ratio <= times ? "met" : "missed"));
    }

    /** A row whose target is to be at least {@code times} as fast as the baseline. */
    static ResultRow faster(double times, String work, double seconds, String baselineName, double baselineSeconds) {
        double ratio = baselineSeconds / seconds;
        return new ResultRow(
                work,
                time(seconds),
                time(baselineSeconds) + ", " + baselineName,
                format("%.1f× as fast", ratio),
                format("%.1f×: ", times) + (ratio >= times ? "met" : "missed"));
    }

    /** The time and peak memory of one run. */
    record Cost(double seconds, long peakMib) {
        @Override
        public String toString() {
            return time(seconds) + " and " + peakMib + " MiB";
        }
    }

    /** A row whose target is to take at most {@code times} the time and the memory of a smaller job. */
    static ResultRow growth(int times, String work, Cost large, String smallName, Cost small) {
        double time = large.seconds() / small.seconds();
        double memory = (double) large.peakMib() / small.peakMib();
        return new ResultRow(
                work,
                large.toString(),
                small + ", " + smallName,
                format("%.1f× the time, ", time) + format("%.1f× the memory", memory),
                "at most " + times + "×: " + (Math.max(time, memory) <= times ? "met" : "missed"));
    }

    static String time(double seconds) {
        return seconds < 0.01
                ? format("%.2f ms", seconds * 1000)
                : seconds < 1 ? format("%.0f ms", seconds * 1000) : format("%.1f s", seconds);
    }

    static String format(String pattern, double number) {
        return String.format(Locale.ROOT, pattern, number);
    }

    @Override
    public String toString() {
        return "| " + String.join(" | ", work, measured, baseline, ratio, target) + " |";
    }
}
