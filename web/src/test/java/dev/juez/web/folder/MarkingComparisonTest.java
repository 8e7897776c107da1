package dev.juez.web.folder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Marking;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkingComparisonTest {
    @ParameterizedTest
    @CsvSource({"100, true", "1E+2, true", "100.00, true", "100.01, false", "10, false"})
    void rulesAreTheSameHoweverTheirNumbersAreWritten(BigDecimal scale, boolean same) {
        assertThat(MarkingComparison.same(withScale(BigDecimal.valueOf(100)), withScale(scale)))
                .isEqualTo(same);
    }

    private static Marking withScale(BigDecimal scale) {
        return new Marking(
                Marking.Attempts.LAST,
                scale,
                Map.of(),
                BigDecimal.ZERO,
                null,
                false,
                List.of(),
                null,
                List.of(),
                List.of());
    }
}
