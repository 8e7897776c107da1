package dev.juez.generator.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrimesTest {
    @ParameterizedTest
    @ValueSource(longs = {-10, 25_325_500, Integer.MAX_VALUE - 500, 3_215_031_500L})
    void aRunOfNumbersAgreesWithTheJdk(long first) {
        assertThat(LongStream.range(first, first + 1000).mapToObj(BigInteger::valueOf))
                .allMatch(number -> Primes.isPrime(number) == (number.signum() > 0 && number.isProbablePrime(30)));
    }

    @Test
    void largeNumbersAgreeWithTheJdk() {
        for (long start :
                new long[] {3_215_031_000L, (1L << 32) - 500, 3_825_123_056_546_413_000L, (1L << 62) - 1000}) {
            for (long n = start; n < start + 1000; n++) {
                assertThat(Primes.isPrime(n))
                        .as("%d", n)
                        .isEqualTo(BigInteger.valueOf(n).isProbablePrime(40));
            }
        }
    }
}
