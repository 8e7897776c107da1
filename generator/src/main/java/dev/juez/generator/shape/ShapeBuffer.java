package dev.juez.generator.shape;

import dev.juez.generator.data.LongArrays;
import dev.juez.generator.random.SeededRandom;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;

/** The column that a {@link ColumnShape} fills, with its range {@code low..high} and all else that a shape can use. */
public final class ShapeBuffer {
    final long[] first;
    final int length;
    final long low;
    final long high;
    final SeededRandom random;
    /** A second column, with its own range, for shapes of pairs and edges. */
    long[] second = {};

    long secondLow;
    long secondHigh;
    /** The length of a grid's rows. */
    int width = 1;
    /** The value of a grid's empty cells. */
    long floor;
    /**
     * The earlier column that a copy shape reads. A graph shape stores its edges' costs here, for the weights' shape.
     */
    long[] source = {};

    EdgeConstraints constraints = EdgeConstraints.NONE;

    public ShapeBuffer(int length, long low, long high, SeededRandom random) {
        first = new long[length];
        this.length = length;
        this.low = low;
        this.high = high;
        this.random = random;
        floor = low;
    }

    public ShapeBuffer withSecondColumn(long otherLow, long otherHigh, EdgeConstraints edgeConstraints) {
        second = new long[length];
        // A shape that does not fit writes nothing, and must still leave values within the ranges.
        Arrays.fill(first, low);
        Arrays.fill(second, otherLow);
        secondLow = otherLow;
        secondHigh = otherHigh;
        constraints = edgeConstraints;
        return this;
    }

    public ShapeBuffer asGrid(int rowLength, long ground) {
        width = Math.max(1, rowLength);
        floor = ground;
        return this;
    }

    public ShapeBuffer withSource(long[] earlier) {
        source = earlier;
        return this;
    }

    public ShapeBuffer draw(ColumnShape shape) {
        if (length > 0) {
            shape.algorithm().accept(this);
        }
        return this;
    }

    public long[] first() {
        return first;
    }

    public long[] second() {
        return second;
    }

    public long[] source() {
        return source;
    }

    long randomValue() {
        return random.between(low, high);
    }

    long clamp(long value) {
        return Math.max(low, Math.min(high, value));
    }

    /** A random value other than this one, if there is any. */
    long randomOtherThan(long value) {
        if (low == high) {
            return low;
        }
        long other = random.between(low, high - 1);
        return other >= value ? other + 1 : other;
    }

    void fill(IntToLongFunction value) {
        for (int i = 0; i < length; i++) {
            first[i] = value.applyAsLong(i);
        }
    }

    /** Fills the column with two different values. {@code isSecond} selects the indices that get the second. */
    void fillWithTwo(IntPredicate isSecond) {
        boolean ends = random.chance(60);
        long one = ends ? (random.chance(70) ? low : high) : randomValue();
        long two = ends ? low + (high - one) : randomOtherThan(one);
        fill(i -> isSecond.test(i) ? two : one);
    }

    /**
     * Fills the column from heights between 0 and {@code top}, either as consecutive values or scaled to the whole
     * range.
     */
    void fillByHeight(IntToLongFunction height, long top) {
        boolean byOnes = high - low >= top && random.chance(40);
        long start = byOnes && random.chance(40) ? high - top : low;
        fill(i -> byOnes ? start + height.applyAsLong(i) : LongArrays.scale(height.applyAsLong(i), top, low, high));
    }

    /** Fills the column with random picks from a pool of {@code count} values. */
    void fillFrom(int count, LongSupplier value) {
        var pool = LongStream.generate(value).limit(Math.max(1, count)).toArray();
        fill(i -> pool[random.below(pool.length)]);
    }
}
