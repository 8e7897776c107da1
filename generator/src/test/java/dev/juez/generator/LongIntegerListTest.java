package dev.juez.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Long lists of integers take their own path through the writer and the validator. */
class LongIntegerListTest {
    private static final Spec LIST = SpecFixtures.spec("N: 1..10^5|a: N of -10^18..10^18");

    private static String inputOf(List<String> items) {
        return items.size() + "\n" + String.join(" ", items) + "\n";
    }

    @Test
    void numbersOfEveryLengthAreWrittenAsTheyWereRead() {
        var items = new ArrayList<>(List.of("0", "1000000000000000000"));
        for (int round = 0; round < 200; round++) {
            for (long power = 1; power < 1_000_000_000_000_000_000L; power *= 10) {
                Stream.of(power, power - 1, -power - round).forEach(number -> items.add(number.toString()));
            }
        }
        // A carriage return makes the validator write the input anew from its values.
        var rewritten =
                SpecFixtures.read(LIST, inputOf(items).replace("\n", "\r\n")).content();
        assertThat(SpecFixtures.text(rewritten)).isEqualTo(inputOf(items));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"-0", "07", "000000001", "-", "+5", "", "1x", "1000000000000000001", "18446744073709551617"})
    void aWrongItemInTheMiddleIsRefused(String item) {
        var items = new ArrayList<>(Collections.nCopies(100, "123456789"));
        items.set(50, item);
        assertThatThrownBy(() -> SpecFixtures.read(LIST, inputOf(items))).hasMessageMatching("(?s)1\\.in:2:50[12]: .+");
    }
}
