package dev.juez.generator.random;

import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.Primes;
import java.math.BigInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds numbers with special properties, such as primes and highly composite numbers. Above 128 bits a search would be
 * slow, so the result may lack the property.
 */
final class NotableNumbers {
    private static final int MAX_BITS = 128;

    private NotableNumbers() {}

    static BigInteger root(BigInteger number) {
        return number.bitLength() > MAX_BITS
                ? number.abs().shiftRight(number.bitLength() / 2 + 1)
                : number.abs().sqrt();
    }

    /** The greatest power of {@code base} up to a number's absolute value, with the number's sign. */
    static BigInteger power(BigInteger base, BigInteger number) {
        var size = number.abs().max(BigInteger.ONE);
        var power = base.pow((int) ((size.bitLength() - 1) / (StrictMath.log(base.doubleValue()) / StrictMath.log(2))));
        power = power.multiply(base).compareTo(size) <= 0 ? power.multiply(base) : power;
        return number.signum() < 0 ? power.negate() : power;
    }

    static BigInteger primeUpTo(BigInteger most) {
        var candidate = most;
        while (candidate.bitLength() > 1
                && candidate.signum() > 0
                && candidate.bitLength() <= MAX_BITS
                && !Primes.isPrime(candidate)) {
            candidate = candidate.subtract(BigInteger.ONE);
        }
        return candidate;
    }

    static BigInteger twoPrimes(BigInteger most) {
        var first = primeUpTo(root(most));
        return first.multiply(primeUpTo(first.subtract(BigInteger.ONE)));
    }

    /**
     * A highly composite number, built by greedily multiplying in the prime that adds the most divisors for its size.
     */
    static BigInteger manyDivisors(BigInteger most) {
        int[] primes = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53};
        var exponents = new int[primes.length];
        var number = BigInteger.ONE;
        while (number.bitLength() < MAX_BITS) {
            int best = -1;
            double bestGain = 0;
            for (int i = 0;
                    i < primes.length
                            && number.multiply(BigInteger.valueOf(primes[i])).compareTo(most) <= 0;
                    i++) {
                double gain = StrictMath.log1p(1.0 / (exponents[i] + 1)) / StrictMath.log(primes[i]);
                best = gain > bestGain ? i : best;
                bestGain = Math.max(gain, bestGain);
            }
            if (best < 0) {
                break;
            }
            exponents[best]++;
            number = number.multiply(BigInteger.valueOf(primes[best]));
        }
        return number;
    }

    static BigInteger fibonacciUpTo(BigInteger most) {
        var previous = BigInteger.ONE;
        var current = BigInteger.ONE;
        while (current.bitLength() < MAX_BITS && current.add(previous).compareTo(most) <= 0) {
            current = current.add(previous);
            previous = current.subtract(previous);
        }
        return current;
    }

    /** A number with its last digits made zeros. */
    static BigInteger rounded(BigInteger number, SeededRandom random) {
        var unit = BigInteger.TEN.pow(1 + random.below(1 + Math.max(0, number.bitLength() * 3 / 10 - 1)));
        return number.divide(unit).multiply(unit);
    }

    /** A number within 1 of an integer type's limit, such as 2^31, that lies in the range. */
    static BigInteger wordBoundary(IntegerRange range, NumberContext context) {
        var limits = IntStream.of(7, 8, 15, 16, 24, 31, 32, 53, 63, 64)
                .mapToObj(BigInteger.ONE::shiftLeft)
                .flatMap(limit -> Stream.of(limit, limit.negate()))
                .filter(range::contains)
                .toList();
        return limits.isEmpty()
                ? range.high()
                : context.random()
                        .pick(limits)
                        .add(BigInteger.valueOf(context.random().between(-1, 1)));
    }

    /** A multiple of {@code factor} near a number, and at least twice the factor. */
    static BigInteger multiple(BigInteger factor, BigInteger near) {
        return factor.signum() == 0
                ? factor
                : near.divide(factor).max(BigInteger.TWO).multiply(factor);
    }

    static BigInteger divisor(BigInteger number, SeededRandom random) {
        var small = IntStream.rangeClosed(2, 1000)
                .mapToObj(BigInteger::valueOf)
                .filter(each -> number.mod(each).signum() == 0)
                .toList();
        var chosen = small.isEmpty() ? BigInteger.ONE : random.pick(small);
        return random.chance(50) ? chosen : number.divide(chosen);
    }

    static BigInteger coprime(BigInteger other, BigInteger near) {
        var candidate = near;
        for (int i = 0;
                i < 100
                        && other.bitLength() <= MAX_BITS
                        && !candidate.gcd(other).equals(BigInteger.ONE);
                i++) {
            candidate = candidate.subtract(BigInteger.ONE);
        }
        return candidate;
    }
}
