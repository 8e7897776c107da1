package dev.juez.generator.shape;

import java.math.BigInteger;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/** Shapes for a column whose values are indices into itself, so that following them gives paths and cycles. */
public final class FunctionalGraphShapes {
    public static final ColumnShape PERMUTATION = new ColumnShape("permutation", 2, s -> {
        var order = s.random.permutation(s.length);
        setSuccessors(s, false, i -> order[i]);
    });

    /** The source column composed with itself: one step here is two steps there. */
    public static final ColumnShape TWICE = new ColumnShape("two-steps", 1, s -> {
        LongUnaryOperator step =
                value -> s.source.length == 0 ? value : s.source[Math.floorMod(value - s.low, s.source.length)];
        s.fill(i -> s.clamp(step.applyAsLong(step.applyAsLong(s.low + i))));
    });

    public static final List<ColumnShape> ALL = List.of(
            new ColumnShape("identity", 1, s -> setSuccessors(s, false, i -> i)),
            PERMUTATION,
            new ColumnShape("single-cycle", 3, s -> tailIntoCycle(s, 0)),
            new ColumnShape(
                    "long-tail", 3, s -> tailIntoCycle(s, Math.max(0, s.length - (int) s.random.between(1, 3)))),
            new ColumnShape("tail-and-cycle", 3, s -> tailIntoCycle(s, s.random.below(s.length))),
            new ColumnShape("short-tail", 2, s -> tailIntoCycle(s, Math.min(s.length - 1, 1 + s.random.below(2)))),
            new ColumnShape("all-to-one", 1, s -> {
                int target = s.random.chance(50) ? s.length - 1 : s.random.below(s.length);
                setSuccessors(s, false, i -> target);
            }),
            new ColumnShape("swapped-pairs", 1, s -> setSuccessors(s, true, i -> Math.min(i ^ 1, s.length - 1))),
            new ColumnShape("coprime-cycles", 2, FunctionalGraphShapes::coprimeCycles));

    private FunctionalGraphShapes() {}

    /** A path of {@code tail} steps from the first row, leading into a cycle through all the other rows. */
    private static void tailIntoCycle(ShapeBuffer s, int tail) {
        // If self-loops are forbidden, a row that points to itself is moved to a neighbouring number; so keep the
        // order.
        setSuccessors(s, tail < s.length - 1 && s.random.chance(65), i -> i + 1 < s.length ? i + 1 : tail);
    }

    /** Cycles of 2, 3, 5, 7… rows, which together repeat only after very many steps. */
    private static void coprimeCycles(ShapeBuffer s) {
        var next = new int[s.length];
        var length = BigInteger.TWO;
        for (int start = 0; start < s.length; start += length.intValue(), length = length.nextProbablePrime()) {
            int end = Math.min(s.length, start + length.intValue());
            for (int i = start; i < end; i++) {
                next[i] = i + 1 < end ? i + 1 : start;
            }
        }
        setSuccessors(s, true, i -> next[i]);
    }

    /** Makes row i point at row {@code next(i)}, perhaps after renumbering all rows but the first. */
    private static void setSuccessors(ShapeBuffer s, boolean renumber, IntUnaryOperator next) {
        var others = renumber
                ? s.random.permutation(s.length - 1)
                : IntStream.range(0, s.length - 1).toArray();
        IntUnaryOperator label = i -> i == 0 ? 0 : others[i - 1] + 1;
        long first = s.high - s.low >= s.length ? s.clamp(s.high - s.length + 1) : s.low;
        for (int i = 0; i < s.length; i++) {
            s.first[label.applyAsInt(i)] = s.clamp(first + label.applyAsInt(next.applyAsInt(i)));
        }
    }
}
