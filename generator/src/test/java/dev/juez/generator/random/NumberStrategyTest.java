package dev.juez.generator.random;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.generator.data.IntegerRange;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberStrategyTest {
    @Test
    void everyStrategyHasADescriptionThatNamesItsVariable() {
        assertThat(NumberStrategy.all())
                .allSatisfy(
                        strategy -> assertThat(strategy.description("x", "y").in(Locale.forLanguageTag("es")))
                                .contains("x"));
    }

    @Property(tries = 60, seed = "1")
    void everyStrategyAndSubrangeStaysWithinAnyRange(@ForAll Random random) {
        var low = new BigInteger(random.nextInt(80), random).multiply(BigInteger.valueOf(random.nextInt(-1, 2)));
        var range = new IntegerRange(low, low.add(new BigInteger(random.nextInt(80), random)));
        var context = new NumberContext(
                new SeededRandom(random.nextLong(), ""), 10, BigInteger.ONE, BigInteger.valueOf(random.nextInt(-3, 4)));

        assertThat(NumberStrategy.all()).allMatch(strategy -> range.contains(strategy.pick(range, context)));
        assertThat(Stream.of(ValueSubrange.values()).map(subrange -> subrange.within(range, context)))
                .allMatch(part -> !part.isEmpty() && part.intersect(range).equals(part));
    }

    @ParameterizedTest
    @CsvSource({
        "max-minus-1, 999999999",
        "power-of-two, 536870912",
        "just-above, 1001",
        "product-within-int, 2147483",
        "product-past-int, 2147484",
        "opposite-of, 1"
    })
    void aStrategyPicksWhatItsNameSaysOrTheNearestEnd(String name, long expected) {
        var strategy = NumberStrategy.all().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        var context = new NumberContext(new SeededRandom(1, ""), 10, BigInteger.ONE, BigInteger.valueOf(1000));

        assertThat(strategy.pick(IntegerRange.of(1, 1_000_000_000), context)).isEqualTo(expected);
    }
}
