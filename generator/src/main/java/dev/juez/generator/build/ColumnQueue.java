package dev.juez.generator.build;

import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.LongArrays;

/** A pre-generated column, from which successive rows take their values. */
final class ColumnQueue {
    final long[] drawn;
    final long low;
    final long high;
    /** True if values are used as they are. If false, each is rescaled from the column's range to its row's bounds. */
    boolean exact;

    int taken;

    ColumnQueue(long[] drawn, IntegerRange columnRange, boolean exact) {
        this.drawn = drawn;
        low = columnRange.low().longValue();
        high = columnRange.high().longValue();
        this.exact = exact;
    }

    boolean hasNext() {
        return taken < drawn.length;
    }

    /** Takes the next value, adjusted to lie within the given bounds of its row. */
    long next(long rowLow, long rowHigh) {
        long value = drawn[taken++];
        if (!exact && value >= low && value <= high && (rowLow > low || rowHigh < high)) {
            long near = (high - low) / 1000;
            value = value - low <= near
                    ? rowLow + (value - low)
                    : high - value <= near
                            ? rowHigh - (high - value)
                            : LongArrays.scale(value - low, high - low, rowLow, rowHigh);
        }
        return Math.max(rowLow, Math.min(rowHigh, value));
    }
}
