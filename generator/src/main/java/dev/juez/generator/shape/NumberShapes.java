package dev.juez.generator.shape;

import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.random.NumberContext;
import dev.juez.generator.random.NumberStrategy;
import java.util.List;
import java.util.stream.LongStream;

/** Shapes for columns of numbers, by their arithmetic properties. */
public final class NumberShapes {
    private static final int POOL = 300;

    public static final ColumnShape NOTABLE =
            new ColumnShape("notable-values", 2, s -> fillByStrategy(s, NumberStrategy.ANY_NOTABLE));

    public static final ColumnShape EVERY_MAGNITUDE =
            new ColumnShape("every-magnitude", 2, s -> fillByStrategy(s, NumberStrategy.ANY_MAGNITUDE));
    public static final ColumnShape NEAR_THE_ENDS = new ColumnShape("near-the-ends", 1, NumberShapes::nearTheEnds);
    public static final ColumnShape ALL_ZERO = new ColumnShape("zeros", 1, s -> s.fill(i -> s.clamp(0)));
    public static final ColumnShape ALL_ONE = new ColumnShape("ones", 1, s -> s.fill(i -> s.clamp(1)));

    public static final List<ColumnShape> ALL = List.of(
            NOTABLE,
            EVERY_MAGNITUDE,
            NEAR_THE_ENDS,
            new ColumnShape("powers-of-two", 1, s -> fillByStrategy(s, NumberStrategy.AROUND_POWER_OF_TWO)),
            new ColumnShape("large-primes", 1, s -> fillByStrategy(s, NumberStrategy.LARGE_PRIME)),
            new ColumnShape("common-factor", 1, NumberShapes::commonFactor),
            new ColumnShape("with-zeros", 1, s -> s.fill(i -> s.random.chance(35) ? s.clamp(0) : s.randomValue())),
            new ColumnShape("doubling", 1, s -> s.fill(i -> s.clamp(1L << Math.min(i, 61)))));

    /** Anti-hash inputs. These fail textbook solutions too, so they are used only on request. */
    public static final List<ColumnShape> AGAINST_HASHING = List.of(
            new ColumnShape("against-cpp-hash", 3, s -> multiples(s, libstdcxxBuckets(s))),
            new ColumnShape(
                    "against-low-bits-hash", 3, s -> multiples(s, Long.highestOneBit(Math.max(1, s.high / s.length)))),
            new ColumnShape("against-python-hash", 3, NumberShapes::againstPythonDict));

    private NumberShapes() {}

    private static void fillByStrategy(ShapeBuffer s, NumberStrategy strategy) {
        var range = IntegerRange.of(s.low, s.high);
        var context = NumberContext.forIntegers(s.random, s.length);
        if (s.length <= POOL) {
            s.fill(i -> strategy.pick(range, context).longValue());
        } else {
            s.fillFrom(POOL, () -> strategy.pick(range, context).longValue());
        }
    }

    /**
     * Values near the ends of the range and near zero. The large ones differ by less than floating point can represent.
     */
    private static void nearTheEnds(ShapeBuffer s) {
        long[] anchors = {s.low + 1, s.high - 1, s.clamp(0)};
        s.fill(i -> s.clamp(anchors[s.random.below(anchors.length)] + s.random.between(-1, 1)));
    }

    private static void commonFactor(ShapeBuffer s) {
        long factor = 2 + s.random.logUniform(0, Math.max(Math.abs(s.low), Math.abs(s.high)) / 8);
        s.fill(i -> s.clamp(Math.floorDiv(s.randomValue() + factor / 2, factor) * factor));
        s.fill(i -> s.first[i] % factor == 0 ? s.first[i] : s.clamp(Math.floorDiv(s.high, factor) * factor));
    }

    /** Distinct multiples of {@code step}, repeated from the start once the range runs out. */
    private static void multiples(ShapeBuffer s, long step) {
        long first = Math.floorDiv(s.low + step - 1, step);
        long count = Math.max(1, Math.floorDiv(s.high, step) - first + 1);
        s.fill(i -> s.clamp((first + i % count) * step));
    }

    /** The number of buckets, as libstdc++ grows its tables, whose multiples in range would collide the most. */
    private static long libstdcxxBuckets(ShapeBuffer s) {
        return LongStream.of(1109, 2357, 5087, 10273, 20753, 42043, 85229, 172933, 351061, 712697)
                .filter(buckets -> buckets / 2 < Math.min(s.length, (s.high - s.low) / buckets))
                .max()
                .orElse(541);
    }

    /** Fills the slots that CPython probes for the key 0, then asks for a key with the same probes over and over. */
    private static void againstPythonDict(ShapeBuffer s) {
        long slots = Long.highestOneBit(Math.max(8, Math.min(s.high / 2, s.length)));
        int filled = (int) (slots / 3) + 2;
        long probe = 1;
        long perturbation = 1;
        s.first[0] = s.clamp(slots + 1);
        for (int i = 1; i < s.length; i++) {
            perturbation >>= 5;
            probe = (5 * probe + 1 + perturbation) % slots;
            s.first[i] = s.clamp(i < filled ? probe : 1);
        }
    }
}
