package dev.juez.generator.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.Content;
import dev.juez.generator.Spec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PackedDigitsTest {
    @Property(tries = 3000, seed = "5")
    void aNumberIsWrittenAndReadAsTheJdkWould(@ForAll Random random) throws IOException {
        var spec = Spec.parse(Path.of("input.spec"), "a, b, c: -4*10^18..4*10^18");
        var line = LongStream.generate(() -> random.nextLong() >> (2 + random.nextInt(62)))
                .limit(3)
                .mapToObj(Long::toString)
                .collect(Collectors.joining(" "));

        // A file with no last line break is not clean, and so is written anew from its values.
        var input = spec.validate(Content.of(line), Path.of("1.in"));

        assertThat(input.content().bytes()).asString().isEqualTo(line + "\n");
    }

    @Test
    void onlyTheTenDigitsCount() {
        assertThat(IntStream.range(0, 256)
                        .filter(each -> PackedDigits.count(0x3939390039393939L | (long) each << 32) == 8))
                .containsExactlyElementsOf(
                        IntStream.rangeClosed('0', '9').boxed().toList());
    }
}
