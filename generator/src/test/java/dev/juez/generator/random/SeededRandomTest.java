package dev.juez.generator.random;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeededRandomTest {
    @Test
    void theRandomStreamNeverChanges() {
        var random = new SeededRandom(2013, "max-random");

        assertThat(List.of(random.between(1, 1000), random.between(0, 1_000_000_000_000_000_000L)))
                .containsExactly(52L, 884_953_089_353_767_850L);
    }

    @Test
    void theStreamDependsOnBothTheSeedAndTheName() {
        assertThat(new SeededRandom(1, "a").permutation(20))
                .containsExactlyInAnyOrder(IntStream.range(0, 20).toArray())
                .isEqualTo(new SeededRandom(1, "a").permutation(20))
                .isNotEqualTo(new SeededRandom(2, "a").permutation(20))
                .isNotEqualTo(new SeededRandom(1, "b").permutation(20));
    }

    @ParameterizedTest
    @ValueSource(longs = {-3, 4, 1_000_000_000, Integer.MAX_VALUE - 4, Integer.MAX_VALUE - 3, 1L << 60})
    void fillingAnArrayGivesTheNumbersOfSingleCalls(long high) {
        var single = new SeededRandom(1, "fill");
        var bulk = new SeededRandom(1, "fill");
        var filled = new long[301];
        bulk.fillBetween(filled, -3, high);
        assertThat(filled)
                .containsExactly(LongStream.generate(() -> single.between(-3, high))
                        .limit(filled.length)
                        .toArray());
        assertThat(bulk.below(1_000_000)).isEqualTo(single.below(1_000_000));
    }
}
