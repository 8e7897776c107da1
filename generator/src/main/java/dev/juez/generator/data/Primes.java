package dev.juez.generator.data;

import java.math.BigInteger;

/** A primality test that is fast enough to run on every value of a large column. */
public final class Primes {
    private static final BigInteger SMALL_PRIMES = BigInteger.valueOf(2L * 3 * 5 * 7 * 11 * 13 * 17 * 19 * 23);

    private Primes() {}

    /** Whether a number is prime. Deterministic below 2^31, and probabilistic with negligible error above. */
    public static boolean isPrime(BigInteger number) {
        if (number.bitLength() > 31) {
            return number.signum() > 0 && number.gcd(SMALL_PRIMES).equals(BigInteger.ONE) && number.isProbablePrime(60);
        }
        long n = number.longValue();
        if (n < 64) {
            return n >= 2 && (0x28208A20A08A28ACL >> n & 1) == 1;
        }
        // These three bases decide every number below 4.7 * 10^9.
        return n % 2 == 1 && passesMillerRabin(n, 2) && passesMillerRabin(n, 7) && passesMillerRabin(n, 61);
    }

    private static boolean passesMillerRabin(long n, long base) {
        int twos = Long.numberOfTrailingZeros(n - 1);
        long x = 1;
        long square = base;
        for (long exponent = (n - 1) >> twos; exponent > 0; exponent >>= 1) {
            x = (exponent & 1) == 1 ? x * square % n : x;
            square = square * square % n;
        }
        boolean passed = x == 1;
        for (int i = 0; i < twos; i++) {
            passed |= x == n - 1;
            x = x * x % n;
        }
        return passed;
    }
}
