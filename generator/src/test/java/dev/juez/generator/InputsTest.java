package dev.juez.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputsTest {
    private static List<String> tiny(Inputs inputs, int most) {
        return Stream.generate(inputs::nextTiny)
                .takeWhile(Optional::isPresent)
                .limit(most)
                .map(sample -> SpecFixtures.text(sample.orElseThrow().input().content())
                        .replace('\n', '|'))
                .toList();
    }

    @Test
    void whereInputsAreFewEachComesOnceAndTheSimplestFirst() {
        var inputs = new Inputs(SpecFixtures.spec("N: 1..3|a: N of -1..2|require distinct(a)"), 0);

        assertThat(tiny(inputs, 1000))
                .hasSize(4 + 4 * 3 + 4 * 3 * 2)
                .doesNotHaveDuplicates()
                .startsWith("1|0|", "1|1|");
        assertThat(inputs.areAllGiven()).isTrue();
    }

    @Test
    void inputsTooLongToListAreNotClaimedToHaveBeenListed() {
        var inputs = new Inputs(SpecFixtures.spec("N: 39..45|a: N of 7"), 0);

        assertThat(tiny(inputs, 1000)).hasSize(2);
        assertThat(inputs.areAllGiven()).isFalse();
    }

    @Test
    void everyInputOfASearchMeetsItsCondition() {
        var spec = SpecFixtures.spec("N: 1..500, K: 1..N|a: N of 1..10^9");
        var where = SpecFixtures.where(spec, "K == 2 and a <= 50");
        var inputs = new Inputs(spec, where, 1, 1 << 20, false);

        var samples = IntStream.range(0, 60)
                .boxed()
                .flatMap(i -> Stream.of(inputs.nextTiny(), inputs.small(i), inputs.large(i)))
                .flatMap(Optional::stream)
                .toList();

        assertThat(samples)
                .hasSizeGreaterThan(120)
                .allMatch(sample -> sample.input().meets(where));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "N: 1..5000|a: N of -10^9..10^9; count(a > 5*10^8) > 2; 4",
                "N: 1..5000|a: N of 0..10^6; sum(a) > 1500000; 3",
                "N: 1..5000, K: 1..N|a: N of 1..10^9; a[K] > a[1] and a[K] > a[N]; 5",
                "N: 1..3000|p: N of 1..N|require permutation(p); p[1] > p[2] and p[2] > p[3]; 4",
                "N: 2..3000|repeat N-1:|  u, v: 1..N, w: 1..10^6|require tree(N, u, v); count(w > 900000) >= 2; 7",
                "N: 2..3000|p: N-1 as i of 1..i; any(p > 2); 4",
                "N: 2..900, M: 1..2000|repeat M:|  u, v: 1..N|require simple(u, v); count(u > v) >= 2; 6",
                "H, W: 1..60|repeat H:|  row: string(W) of [.#]; count(row, \"#\") >= 3 and H > 1 and W > 1; 4",
                "T: 1..50|repeat T:|  N: 1..50|  a: N of 0..99; any(a == 77); 3",
                "N: 1..900, S: 0..10^12|a: N of 0..10^9|require sum(a) == S; count(a > 5) >= 2; 4",
                "N: 1..900, Q: 1..900|repeat Q:|  either:|    \"1\", i: 1..N|    \"2\", l: 1..N, r: l..N; any(r - l > 1); 5",
                "repeat 1..900 until \"0\":|  x: 1..10^30; any(x % 7 == 3); 2"
            })
    void aLargeInputShrinksToTheFewestTokens(String text, String condition, int tokens) {
        var spec = SpecFixtures.spec(text);
        var fails = SpecFixtures.where(spec, condition);
        var inputs = new Inputs(spec, 3);
        var large = IntStream.range(0, 300)
                .mapToObj(inputs::uniform)
                .flatMap(Optional::stream)
                .filter(input -> input.meets(fails))
                .findFirst()
                .orElseThrow();

        var shrunk = SpecFixtures.text(
                inputs.shrink(large, input -> input.meets(fails), () -> false).content());

        assertThat(SpecFixtures.read(spec, shrunk).meets(fails)).isTrue();
        assertThat(shrunk.strip().split("\\s+")).as(shrunk).hasSize(tokens);
    }

    @Test
    void numbersThatMustStayTiedAreLoweredTogether() {
        var spec = SpecFixtures.spec("A, B, C, D: 1..10^9");
        var fails = SpecFixtures.where(spec, "A + B == C and D == A and B > 1");

        var shrunk = new Inputs(spec, 0)
                .shrink(
                        SpecFixtures.read(spec, "583920 1207 585127 583920|"),
                        input -> input.meets(fails),
                        () -> false);

        assertThat(LongStream.of(SpecFixtures.numbers(shrunk.content())).min()).hasValue(2);
    }

    @Property(tries = 80, seed = "4")
    void aShrunkInputIsValidNoLongerAndStillFails(@ForAll Random random) {
        var spec = SpecFixtures.spec(RandomSpecsTest.randomSpec(random));
        var inputs = new Inputs(spec, random.nextLong());
        var start = IntStream.range(0, 50)
                .mapToObj(inputs::large)
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow()
                .input();
        var text = SpecFixtures.text(start.content());
        char wanted = text.charAt(random.nextInt(text.length()));
        long times = Math.min(3, text.chars().filter(each -> each == wanted).count());
        Predicate<Input> fails = input ->
                SpecFixtures.text(SpecFixtures.read(spec, input.content()).content())
                                .chars()
                                .filter(each -> each == wanted)
                                .count()
                        >= times;

        var shrunk = inputs.shrink(start, fails, () -> false);

        assertThat(shrunk).matches(fails);
        assertThat(SpecFixtures.text(shrunk.content())).hasSizeLessThanOrEqualTo(text.length());
    }
}
