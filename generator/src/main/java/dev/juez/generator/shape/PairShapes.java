package dev.juez.generator.shape;

import dev.juez.generator.data.LongArrays;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/** Shapes for two columns side by side: the ends of intervals, the coordinates of points, a weight and a value. */
public final class PairShapes {
    /** Shapes for the left and right ends of intervals. */
    public static final List<ColumnShape> INTERVALS = List.of(
            new ColumnShape(
                    "random-intervals", 3, s -> intervals(s, i -> s.randomValue(), (i, left) -> s.randomValue())),
            new ColumnShape("whole-intervals", 3, s -> intervals(s, i -> s.low, (i, left) -> s.secondHigh)),
            new ColumnShape(
                    "long-intervals",
                    3,
                    s -> intervals(s, i -> s.low + smallOffset(s), (i, left) -> s.secondHigh - smallOffset(s))),
            new ColumnShape("point-intervals", 2, s -> intervals(s, i -> s.randomValue(), (i, left) -> left)),
            new ColumnShape(
                    "short-intervals",
                    3,
                    s -> intervals(
                            s,
                            i -> s.randomValue(),
                            (i, left) -> left + s.random.between(0, 2 + (s.high - s.low) / s.length * 2))),
            new ColumnShape("prefixes", 1, s -> intervals(s, i -> s.low, (i, left) -> s.randomValue())),
            new ColumnShape("suffixes", 1, s -> intervals(s, i -> s.randomValue(), (i, left) -> s.secondHigh)),
            new ColumnShape(
                    "nested-intervals",
                    2,
                    s -> intervals(
                            s, i -> scaleToFirst(s, i, 2L * s.length), (i, left) -> s.secondHigh - (left - s.low))),
            new ColumnShape("touching-intervals", 3, s -> chain(s, 0)),
            new ColumnShape("disjoint-intervals", 2, s -> chain(s, 1)),
            new ColumnShape("one-over-many", 2, s -> {
                chain(s, 1);
                int at = s.random.below(s.length);
                s.first[at] = s.low;
                s.second[at] = s.secondHigh;
            }));

    /** Shapes for any two numeric columns. */
    public static final List<ColumnShape> ANY = List.of(
            new ColumnShape("equal-pairs", 2, s -> pairs(s, i -> s.randomValue(), x -> x)),
            new ColumnShape("close-pairs", 2, s -> pairs(s, i -> s.randomValue(), x -> x + s.random.between(-1, 1))),
            new ColumnShape(
                    "in-proportion",
                    2,
                    s -> pairs(s, i -> s.randomValue(), x -> scaleToSecond(s, x - s.low) + s.random.between(-1, 1))),
            new ColumnShape(
                    "in-inverse-proportion", 2, s -> pairs(s, i -> s.randomValue(), x -> scaleToSecond(s, s.high - x))),
            new ColumnShape(
                    "multiples",
                    1,
                    s -> pairs(
                            s,
                            i -> s.random.logUniform(s.low, s.high),
                            x -> x == 0 ? 0 : s.random.between(s.secondLow, s.secondHigh) / x * x)),
            new ColumnShape(
                    "corners",
                    2,
                    s -> pairs(
                            s,
                            i -> s.random.chance(50) ? s.low : s.high,
                            x -> s.random.chance(50) ? s.secondLow : s.secondHigh)),
            new ColumnShape("lattice", 1, PairShapes::lattice),
            new ColumnShape("on-a-line", 2, PairShapes::line),
            new ColumnShape("on-a-circle", 2, PairShapes::circle),
            new ColumnShape("repeated-pairs", 1, s -> {
                int kinds = 1 + s.random.below(Math.max(1, s.length / 2));
                pairs(s, i -> s.randomValue(), x -> s.random.between(s.secondLow, s.secondHigh));
                for (int i = kinds; i < s.length; i++) {
                    int earlier = s.random.below(kinds);
                    s.first[i] = s.first[earlier];
                    s.second[i] = s.second[earlier];
                }
            }),
            new ColumnShape("notable-pairs", 2, s -> {
                s.draw(NumberShapes.NOTABLE);
                s.second =
                        new ShapeBuffer(s.length, s.secondLow, s.secondHigh, s.random).draw(NumberShapes.NOTABLE).first;
            }));

    private PairShapes() {}

    private static long smallOffset(ShapeBuffer s) {
        return s.random.between(0, (s.high - s.low) / 20 + 1);
    }

    private static long scaleToFirst(ShapeBuffer s, long part, long whole) {
        return LongArrays.scale(part, whole, s.low, s.high);
    }

    private static long scaleToSecond(ShapeBuffer s, long offset) {
        return LongArrays.scale(offset, s.high - s.low, s.secondLow, s.secondHigh);
    }

    private static void intervals(ShapeBuffer s, IntToLongFunction left, LongBinaryOperator right) {
        for (int i = 0; i < s.length; i++) {
            long one = left.applyAsLong(i);
            long other = right.applyAsLong(i, one);
            s.first[i] = s.clamp(Math.min(one, other));
            s.second[i] = Math.min(s.secondHigh, Math.max(one, other));
        }
    }

    /** Intervals that each start {@code gap} after the previous one ends, in order or shuffled. */
    private static void chain(ShapeBuffer s, int gap) {
        var order = s.random.chance(50)
                ? s.random.permutation(s.length)
                : IntStream.range(0, s.length).toArray();
        intervals(
                s,
                i -> scaleToFirst(s, order[i], s.length),
                (i, left) -> Math.max(left, scaleToFirst(s, order[(int) i] + 1L, s.length) - gap));
    }

    private static void pairs(ShapeBuffer s, IntToLongFunction first, LongUnaryOperator second) {
        s.fill(first);
        Arrays.setAll(s.second, i -> Math.max(s.secondLow, Math.min(s.secondHigh, second.applyAsLong(s.first[i]))));
    }

    private static void lattice(ShapeBuffer s) {
        int side = (int) Math.ceil(Math.sqrt(s.length));
        long step = Math.max(1, Math.min(s.high - s.low, s.secondHigh - s.secondLow) / side);
        var order = s.random.permutation(s.length);
        s.fill(i -> s.clamp(s.low + order[i] / side * step));
        Arrays.setAll(s.second, i -> Math.min(s.secondHigh, s.secondLow + order[i] % side * step));
    }

    /** Points on a vertical, horizontal or diagonal line. */
    private static void line(ShapeBuffer s) {
        long x = s.randomValue();
        long y = s.random.between(s.secondLow, s.secondHigh);
        switch (s.random.below(3)) {
            case 0 -> pairs(s, i -> x, unused -> s.random.between(s.secondLow, s.secondHigh));
            case 1 -> pairs(s, i -> s.randomValue(), unused -> y);
            default -> pairs(s, i -> s.randomValue(), first -> s.secondHigh - (first - s.low));
        }
    }

    private static void circle(ShapeBuffer s) {
        long whole = 1L << 40;
        for (int i = 0; i < s.length; i++) {
            double angle = 2 * Math.PI * i / s.length;
            s.first[i] = scaleToFirst(s, (long) ((1 + StrictMath.cos(angle)) / 2 * (double) whole), whole);
            s.second[i] = LongArrays.scale(
                    (long) ((1 + StrictMath.sin(angle)) / 2 * (double) whole), whole, s.secondLow, s.secondHigh);
        }
    }
}
