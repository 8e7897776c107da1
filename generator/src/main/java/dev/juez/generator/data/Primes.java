package dev.juez.generator.data;

import java.math.BigInteger;

/** A primality test that is fast enough to run on every value of a large column. */
public final class Primes {
    private static final int[] SMALL_PRIMES = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47};

    /** These bases decide every number below 4.7 * 10^9. */
    private static final long[] BASES_32 = {2, 7, 61};

    /** Jim Sinclair's bases, which decide every number below 2^64. */
    private static final long[] BASES_64 = {2, 325, 9375, 28178, 450775, 9780504, 1795265022};

    private Primes() {}

    /** Whether a number is prime. Deterministic below 2^62, and probabilistic with negligible error above. */
    public static boolean isPrime(BigInteger number) {
        return number.bitLength() <= 62
                ? isPrime(number.longValue())
                : number.signum() > 0 && number.isProbablePrime(60);
    }

    /** Whether a number below 2^62 is prime. */
    public static boolean isPrime(long n) {
        for (int prime : SMALL_PRIMES) {
            if (n % prime == 0) {
                return n == prime;
            }
        }
        if (n < 53 * 53) {
            return n > 1;
        }
        var modulus = Montgomery.of(n);
        for (long base : n < 1L << 32 ? BASES_32 : BASES_64) {
            if (!modulus.passesMillerRabin(base)) {
                return false;
            }
        }
        return true;
    }

    /** Multiplication modulo an odd n with no division. {@code BigInteger} takes many times as long. */
    private record Montgomery(long n, long inverse) {
        static Montgomery of(long n) {
            long inverse = n;
            // Each of Newton's steps doubles the number of right bits.
            for (int i = 0; i < 5; i++) {
                inverse *= 2 - n * inverse;
            }
            return new Montgomery(n, inverse);
        }

        /** a * b / 2^64, modulo n. */
        long times(long a, long b) {
            long result = Math.multiplyHigh(a, b) - Math.multiplyHigh(a * b * inverse, n);
            return result < 0 ? result + n : result;
        }

        boolean passesMillerRabin(long base) {
            long one = Long.remainderUnsigned(-n, n);
            long square = 0;
            for (int bit = 63 - Long.numberOfLeadingZeros(base); bit >= 0; bit--) {
                square = plus(plus(square, square), (base >> bit & 1) * one);
            }
            int twos = Long.numberOfTrailingZeros(n - 1);
            long x = one;
            for (long exponent = (n - 1) >> twos; exponent > 0; exponent >>= 1) {
                x = (exponent & 1) == 1 ? times(x, square) : x;
                square = times(square, square);
            }
            boolean passed = x == one;
            for (int i = 0; i < twos; i++) {
                passed |= x == n - one;
                x = times(x, x);
            }
            return passed;
        }

        private long plus(long a, long b) {
            return a + b >= n ? a + b - n : a + b;
        }
    }
}
