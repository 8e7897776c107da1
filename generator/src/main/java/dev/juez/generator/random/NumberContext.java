package dev.juez.generator.random;

import java.math.BigInteger;

/**
 * What a {@link NumberStrategy} can use besides the range.
 *
 * @param size the approximate length of the input's lists
 * @param one the number 1 in the variable's units, which is a power of ten for a real
 * @param other the number that a relative strategy, such as "multiple of", refers to
 */
public record NumberContext(SeededRandom random, long size, BigInteger one, BigInteger other) {
    public static NumberContext forIntegers(SeededRandom random, long size) {
        return new NumberContext(random, size, BigInteger.ONE, BigInteger.ONE);
    }
}
