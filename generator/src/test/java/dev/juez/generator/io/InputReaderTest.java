package dev.juez.generator.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.BadInputException;
import dev.juez.generator.ParsedSpec;
import java.math.BigInteger;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Inputs that are longer than the reader's and the writer's buffers. {@code SpecValidationTest} has the short ones. */
class InputReaderTest {
    private static final ParsedSpec LIST = new ParsedSpec("N: 1..10^5|a: N of -10^18..10^18");

    @Test
    void aLongListIsReadAndWrittenBackUnchanged() {
        var random = new Random(1);
        var numbers = LongStream.generate(() -> random.nextLong() >> random.nextInt(5, 64))
                .limit(20_000)
                .toArray();
        var input = "20000|" + LongStream.of(numbers).mapToObj(Long::toString).collect(Collectors.joining(" ")) + "|";

        var values = LIST.read(input);

        assertThat(values.slice(LIST.variable("a"), 0, numbers.length)).isEqualTo(numbers);
        assertThat(LIST.write(values)).isEqualTo(input);
    }

    @ParameterizedTest
    @ValueSource(strings = {"07", "-0", "1000000000000000001", "99999999999999999999", "x", " 7"})
    void aBadValueFarIntoAListIsReportedAtItsColumn(String value) {
        var input = "20002|" + "7 ".repeat(20_000) + value + " 7|";

        assertThatThrownBy(() -> LIST.read(input))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("1.in:2:40001: ");
    }

    @Test
    void aNumberOfThousandsOfDigitsKeepsItsValue() {
        var spec = new ParsedSpec("x: -10^5000..10^5000");
        var number = new BigInteger(12_000, new Random(1)).negate();

        var values = spec.read(number + "|");

        assertThat(values.units(spec.variable("x"))).isEqualTo(number);
        assertThat(spec.write(values)).isEqualTo(number + "|");
    }
}
