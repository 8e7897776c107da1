package dev.juez.generator.shape;

import java.util.HashSet;
import java.util.List;

/** Points on a lattice whose step is at least a given distance, which is the only value of the buffer's source. */
public final class SeparatedShapes {
    public static final ColumnShape SCATTERED = new ColumnShape("points-scattered", 3, s -> {
        long cell = Math.max(distance(s), widestStep(s) / s.random.between(1, 3));
        lattice(s, cell, cell - distance(s), Long.MAX_VALUE);
    });

    public static final List<ColumnShape> ALL = List.of(
            SCATTERED,
            new ColumnShape("points-packed", 3, s -> lattice(s, distance(s), 0, (long) Math.ceil(Math.sqrt(s.length)))),
            new ColumnShape(
                    "points-in-a-line", 2, s -> lattice(s, distance(s), 0, s.random.chance(50) ? 1 : s.length)));

    private SeparatedShapes() {}

    /** The greatest step of a lattice that has room for all the buffer's points; 1 if there is none. */
    public static long widestStep(ShapeBuffer s) {
        long low = 1;
        long high = Math.max(s.high - s.low, s.secondHigh - s.secondLow) + 1;
        while (low < high) {
            long step = high - (high - low) / 2;
            if ((double) across(s, step) * (double) down(s, step) >= s.length) {
                low = step;
            } else {
                high = step - 1;
            }
        }
        return low;
    }

    /** Uses {@code columns} columns if it can, and moves each point from its node by up to {@code jitter}. */
    private static void lattice(ShapeBuffer s, long step, long jitter, long columns) {
        long across =
                Math.min(across(s, step), Math.max(Math.min(columns, 1L << 30), (s.length - 1) / down(s, step) + 1));
        long down = Math.min(down(s, step), columns == Long.MAX_VALUE ? 1L << 30 : (s.length - 1) / across + 1);
        var taken = new HashSet<Long>();
        for (int i = 0; i < s.length && across * down >= s.length; ) {
            long node = s.random.between(0, across * down - 1);
            if (taken.add(node)) {
                s.first[i] = s.clamp(s.low + node % across * step + s.random.between(0, jitter));
                s.second[i++] =
                        Math.min(s.secondHigh, s.secondLow + node / across * step + s.random.between(0, jitter));
            }
        }
    }

    private static long distance(ShapeBuffer s) {
        return s.source.length == 0 ? 1 : Math.max(1, s.source[0]);
    }

    private static long across(ShapeBuffer s, long step) {
        return (s.high - s.low) / step + 1;
    }

    private static long down(ShapeBuffer s, long step) {
        return (s.secondHigh - s.secondLow) / step + 1;
    }
}
