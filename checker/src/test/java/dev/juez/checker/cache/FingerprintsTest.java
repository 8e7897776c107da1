package dev.juez.checker.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Comparison;
import dev.juez.checker.TestSet;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FingerprintsTest {
    private final Fingerprints fingerprints = new Fingerprints(file -> "digest");

    private static TestSet.Case withArguments(String... arguments) {
        var file = Path.of("1.in");
        return new TestSet.Case("1", file, file, Comparison.DEFAULT, BigDecimal.ONE, List.of(arguments), Map.of());
    }

    @Test
    void differentArgumentsNeverShareAResult() {
        var cases = Stream.of(
                withArguments("a, b"),
                withArguments("a", "b"),
                withArguments("a\\", "b"),
                withArguments(""),
                withArguments());

        assertThat(cases.map(fingerprints::ofInput)).doesNotHaveDuplicates();
    }

    @Test
    void ourRuleIsNotTakenForTheIcpcs() {
        assertThat(fingerprints.ofAnswer(withArguments().with(Comparison.Standard.PLAIN)))
                .isNotEqualTo(fingerprints.ofAnswer(withArguments()));
    }
}
