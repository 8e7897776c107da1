package dev.juez.generator.random;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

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
}
