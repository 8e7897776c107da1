package dev.juez.generator.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OperatorTest {
    @ParameterizedTest
    @CsvSource({
        "DIVIDE, -7, 2, -4",
        "DIVIDE, 7, -2, -4",
        "MODULO, -7, 2, 1",
        "MODULO, 7, -2, -1",
        "GCD, -12, 18, 6",
        "GCD, 0, 0, 0",
        "POWER, -2, 3, -8",
        "POWER, 0, 0, 1",
        "DISTANCE, 3, 10, 7"
    })
    void longAndExactArithmeticGiveTheSameResult(Operator operator, long a, long b, long result) {
        assertThat(operator.apply(a, b)).isEqualTo(result);
        assertThat(operator.apply(BigDecimal.valueOf(a), BigDecimal.valueOf(b), true))
                .isEqualByComparingTo(BigDecimal.valueOf(result));
    }

    @ParameterizedTest
    @CsvSource({"DIVIDE, 1, 0", "MODULO, 1, 0", "POWER, 2, -1", "POWER, 10, 1000000"})
    void someOperationsOnIntegersAreUndefined(Operator operator, BigDecimal a, BigDecimal b) {
        assertThatThrownBy(() -> operator.apply(a, b, true)).isInstanceOf(UndefinedValueException.class);
    }

    @Property(tries = 400, seed = "1")
    void theResultRangeContainsEveryDefinedResult(@ForAll Operator operator, @ForAll Random random) {
        int aLow = random.nextInt(-6, 6);
        int aHigh = aLow + random.nextInt(5);
        int bLow = random.nextInt(operator == Operator.POWER ? 0 : -6, 6);
        int bHigh = bLow + random.nextInt(5);

        var range = operator.apply(Interval.of(aLow, aHigh), Interval.of(bLow, bHigh), true);

        for (long a = aLow; a <= aHigh; a++) {
            for (long b = bLow; b <= bHigh; b++) {
                if (b != 0 || (operator != Operator.DIVIDE && operator != Operator.MODULO)) {
                    assertThat(BigDecimal.valueOf(operator.apply(a, b))).isBetween(range.low(), range.high());
                }
            }
        }
    }

    @Test
    void anUnknownOperandGivesAnUnknownRange() {
        assertThat(Operator.MIN.apply(Interval.ANY, Interval.of(1, 2), true).isKnown())
                .isFalse();
    }
}
