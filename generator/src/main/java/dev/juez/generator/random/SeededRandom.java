package dev.juez.generator.random;

import dev.juez.generator.data.LongArrays;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;

/** A random number generator that depends only on a seed and a name, and gives the same numbers on every JDK. */
public final class SeededRandom {
    private final UniformRandomProvider source;

    public SeededRandom(long seed, String name) {
        long state = new SplitMix64(seed).nextLong();
        for (int i = 0; i < name.length(); i++) {
            state = new SplitMix64(state ^ name.charAt(i)).nextLong();
        }
        source = new SplitMix64(state);
    }

    /** A uniform number from 0 to {@code bound - 1}. */
    public int below(int bound) {
        return source.nextInt(bound);
    }

    /** A uniform number from {@code low} to {@code high}, both included. */
    public long between(long low, long high) {
        return high - low < Integer.MAX_VALUE
                ? low + source.nextInt((int) (high - low + 1))
                : source.nextLong(low, high + 1);
    }

    /** Fills an array with the numbers that as many calls of {@link #between(long, long)} would give, but faster. */
    public void fillBetween(long[] values, long low, long high) {
        if (high - low >= Integer.MAX_VALUE) {
            Arrays.setAll(values, i -> between(low, high));
            return;
        }
        // Lemire's method, as in the library, but with one division in all .
        long width = high - low + 1;
        long rejectedBelow = (1L << Integer.SIZE) % width;
        for (int filled = 0; filled < values.length; ) {
            long product = Integer.toUnsignedLong(source.nextInt()) * width;
            values[filled] = low + (product >>> Integer.SIZE);
            boolean accepted = Integer.toUnsignedLong((int) product) >= rejectedBelow;
            filled += accepted ? 1 : 0;
        }
    }

    public BigInteger between(BigInteger low, BigInteger high) {
        var width = high.subtract(low);
        if (width.bitLength() < 62) {
            return low.add(BigInteger.valueOf(between(0, width.longValue())));
        }
        var bytes = new byte[width.bitLength() / 8 + 3];
        source.nextBytes(bytes);
        return low.add(new BigInteger(1, bytes).mod(width.add(BigInteger.ONE)));
    }

    /**
     * A number from {@code low} to {@code high} whose distance from {@code low} is about equally likely to have any
     * length.
     */
    public BigInteger logUniform(BigInteger low, BigInteger high) {
        var width = high.subtract(low);
        return low.add(between(BigInteger.ZERO, width.shiftRight(below(width.bitLength() + 1))));
    }

    public long logUniform(long low, long high) {
        return low + between(0, (high - low) >> below(65 - Long.numberOfLeadingZeros(high - low)));
    }

    /** True with a probability of {@code percent} in 100. */
    public boolean chance(int percent) {
        return below(100) < percent;
    }

    public <T> T pick(List<T> options) {
        return options.get(below(options.size()));
    }

    /** The numbers from 0 to {@code count - 1}, in a random order. */
    public int[] permutation(int count) {
        var order = new int[count];
        for (int i = 0; i < count; i++) {
            int other = below(i + 1);
            order[i] = order[other];
            order[other] = i;
        }
        return order;
    }

    public void shuffle(long[] values) {
        for (int i = values.length - 1; i > 0; i--) {
            LongArrays.swap(values, i, below(i + 1));
        }
    }

    /** The same items in a random order. */
    public <T> List<T> shuffled(List<T> items) {
        return Arrays.stream(permutation(items.size())).mapToObj(items::get).toList();
    }
}
