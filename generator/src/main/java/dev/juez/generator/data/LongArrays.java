package dev.juez.generator.data;

import java.util.Arrays;
import java.util.function.Consumer;

/** Operations on arrays of values that shapes and repairs share. */
public final class LongArrays {
    private LongArrays() {}

    public static void swap(long[] values, int i, int j) {
        long kept = values[i];
        values[i] = values[j];
        values[j] = kept;
    }

    public static void reverse(long[] values) {
        for (int i = 0; i < values.length / 2; i++) {
            swap(values, i, values.length - 1 - i);
        }
    }

    /** Makes the array a palindrome by overwriting its second half. */
    public static void mirror(long[] values) {
        for (int i = 0; i < values.length / 2; i++) {
            values[values.length - 1 - i] = values[i];
        }
    }

    /** Each value's index in sorted order. Equal values are ranked from left to right. */
    public static int[] ranks(long[] values) {
        var sorted = values.clone();
        Arrays.sort(sorted);
        var taken = new int[values.length];
        var ranks = new int[values.length];
        for (int i = 0; i < values.length; i++) {
            int low = 0;
            for (int high = sorted.length; low < high; ) {
                int middle = (low + high) >>> 1;
                if (sorted[middle] < values[i]) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            ranks[i] = low + taken[low]++;
        }
        return ranks;
    }

    /** Applies a change to a sorted copy of the values, then writes each result back to its value's original index. */
    public static void changeInSortedOrder(long[] values, Consumer<long[]> change) {
        var ranks = ranks(values);
        var sorted = values.clone();
        Arrays.sort(sorted);
        change.accept(sorted);
        Arrays.setAll(values, i -> sorted[ranks[i]]);
    }

    /** Moves sorted values apart, as little as possible, so that all are different and at most {@code high}. */
    public static void makeStrictlyIncreasing(long[] sorted, long high) {
        for (int i = 1; i < sorted.length; i++) {
            sorted[i] = Math.max(sorted[i], sorted[i - 1] + 1);
        }
        long most = high;
        for (int i = sorted.length - 1; i >= 0; i--) {
            sorted[i] = Math.min(sorted[i], most);
            most = sorted[i] - 1;
        }
    }

    /** Interpolates {@code part / whole} of the way from {@code low} to {@code high}. Exact at both ends. */
    public static long scale(long part, long whole, long low, long high) {
        if (part >= whole) {
            return high;
        }
        return low + Math.min(high - low, (long) ((double) part / ((double) whole + 1) * ((double) (high - low) + 1)));
    }
}
