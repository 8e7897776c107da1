package dev.juez.generator.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrimesTest {
    @ParameterizedTest
    @ValueSource(longs = {-10, 25_325_500, Integer.MAX_VALUE - 500, 3_215_031_500L})
    void aRunOfNumbersAgreesWithTheJdk(long first) {
        assertThat(LongStream.range(first, first + 1000).mapToObj(BigInteger::valueOf))
                .allMatch(number -> Primes.isPrime(number) == (number.signum() > 0 && number.isProbablePrime(30)));
    }
}
