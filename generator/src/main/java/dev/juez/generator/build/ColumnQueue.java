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

    /** Takes the next values into a column, for rows that all have the same bounds. */
    void takeInto(long[] column, int firstRow, int count, IntegerRange bounds) {
        long rowLow = bounds.low().longValue();
        long rowHigh = bounds.high().longValue();
        if (needsRescaling(rowLow, rowHigh)) {
            for (int i = 0; i < count; i++) {
                column[firstRow + i] = next(rowLow, rowHigh);
            }
            return;
        }
        if (column != drawn || firstRow != taken) {
            System.arraycopy(drawn, taken, column, firstRow, count);
        }
        taken += count;
        for (int row = firstRow; row < firstRow + count; row++) {
            if (column[row] < rowLow || column[row] > rowHigh) {
                column[row] = column[row] < rowLow ? rowLow : rowHigh;
            }
        }
    }

    /** Takes the next value, adjusted to lie within the given bounds of its row. */
    long next(long rowLow, long rowHigh) {
        long value = drawn[taken++];
        if (needsRescaling(rowLow, rowHigh) && value >= low && value <= high) {
            value = rescaled(value, rowLow, rowHigh);
        }
        return Math.max(rowLow, Math.min(rowHigh, value));
    }

    private boolean needsRescaling(long rowLow, long rowHigh) {
        return !exact && (rowLow > low || rowHigh < high);
    }

    /** A value near an end of the column's range keeps its distance from that end. */
    private long rescaled(long value, long rowLow, long rowHigh) {
        long near = (high - low) / 1000;
        if (value - low <= near) {
            return rowLow + (value - low);
        }
        if (high - value <= near) {
            return rowHigh - (high - value);
        }
        return LongArrays.scale(value - low, high - low, rowLow, rowHigh);
    }
}
