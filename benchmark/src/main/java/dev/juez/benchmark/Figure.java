package dev.juez.benchmark;

import java.util.Locale;

/** One row of the results. */
record Figure(String work, String own, String baseline, String ratio, String target) {
    /** A time that should be at most so many times its baseline's. */
    static Figure atMost(double times, String work, double seconds, String baselineName, double baselineSeconds) {
        double ratio = seconds / baselineSeconds;
        return new Figure(
                work,
                time(seconds),
                time(baselineSeconds) + ", " + baselineName,
                format("%.2f× as long", ratio),
                format("at most %.0f×: ", times) + (ratio <= times ? "met" : "missed"));
    }

    /** A time that should beat its baseline's so many times over. */
    static Figure faster(double times, String work, double seconds, String baselineName, double baselineSeconds) {
        double ratio = baselineSeconds / seconds;
        return new Figure(
                work,
                time(seconds),
                time(baselineSeconds) + ", " + baselineName,
                format("%.1f× as fast", ratio),
                format("%.1f×: ", times) + (ratio >= times ? "met" : "missed"));
    }

    /** What one run took. */
    record Cost(double seconds, long peakMib) {
        @Override
        public String toString() {
            return time(seconds) + " and " + peakMib + " MiB";
        }
    }

    /** A cost that should be, in time and in memory, at most so many times that of a smaller job. */
    static Figure growth(int times, String work, Cost large, String smallName, Cost small) {
        double time = large.seconds() / small.seconds();
        double memory = (double) large.peakMib() / small.peakMib();
        return new Figure(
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
        return "| " + String.join(" | ", work, own, baseline, ratio, target) + " |";
    }
}
