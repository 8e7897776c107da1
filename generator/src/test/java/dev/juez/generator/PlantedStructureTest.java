package dev.juez.generator;

import static dev.juez.generator.SpecFixtures.generate;
import static dev.juez.generator.SpecFixtures.numbers;
import static dev.juez.generator.SpecFixtures.plan;
import static dev.juez.generator.SpecFixtures.read;
import static dev.juez.generator.SpecFixtures.spec;
import static dev.juez.generator.SpecFixtures.text;
import static dev.juez.generator.SpecFixtures.where;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.BadInputException;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlantedStructureTest {
    private static final String SQUARE = "hidden k: 1..1000|n: 1..10^6 = k * k";

    @Test
    void everyCaseHasThePlantedValue() {
        assertThat(generate(spec(SQUARE), plan(30)))
                .hasSize(30)
                .allSatisfy(each -> assertThat(Math.sqrt((double) numbers(each.input())[0]) % 1)
                        .isZero());
    }

    @Test
    void aConditionThatNoComputedValueMeetsIsTheOneNamed() {
        var spec = spec("hidden a: 3 of 1..10^6|total: 0..10^9 = 2 * sum(a)");
        var odd = new Plan.Subtask("odd", where(spec, "total == 777"));
        assertThatThrownBy(() -> generate(spec, plan(2, odd))).hasMessageContaining("`total == 777`");
    }

    @Test
    void charactersAreComputedOrLeftFree() {
        var spec = spec("hidden:|  k: 1..6|s: string(8) as c of [abc] = if(c == k, a, if(c == k + 2, \"b\", any))");
        assertThat(generate(spec, plan(20)))
                .hasSize(20)
                .allSatisfy(each -> assertThat(text(each.input())).containsPattern("a.b"));
    }

    @Test
    void plantedInputsAreNeitherShrunkNorEnumerated() {
        var spec = spec(SQUARE);
        var inputs = new Inputs(spec, 1);
        assertThat(text(inputs.shrink(read(spec, "49|"), input -> true, () -> false)
                        .content()))
                .isEqualTo("49\n");
        assertThat(inputs.nextTiny()).isEmpty();
        assertThat(inputs.areAllGiven()).isFalse();
    }

    @Test
    void aFormulaOfVisibleValuesIsValidated() {
        assertThatThrownBy(() -> read(spec("a, b: 1..9, c: 1..9 = if(a < b, a, b)"), "2 3 3|"))
                .isInstanceOf(BadInputException.class);
    }

    @Test
    void anExportNamesWhatItCannotCheck() {
        var spec = spec(
                SQUARE
                        + "|repeat 3: x, y: 0..9|require convex(x, y)|require apart(x, y, 2)|require reachable(1, 2, x, y)|require pairs(x != other(y))");
        assertThat(ChecktestdataScript.of(spec, Condition.ALWAYS).omissions()).hasSize(5);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hidden k: 1..9|n: 1..k",
                "hidden k: 1..9|a: k of 1..9",
                "hidden k: 1..9",
                "repeat 1..9 until end: hidden k: 1..9",
                "a: 3 of 1..9|require other(a) > 1"
            })
    void aSpecThatCouldNotBeReadIsRefused(String text) {
        assertThatThrownBy(() -> spec(text)).isInstanceOf(BadInputException.class);
    }

    @Test
    void aSubtaskCannotUseAHiddenValue() {
        assertThatThrownBy(() -> where(spec(SQUARE), "k < 5")).isInstanceOf(BadInputException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "convex(x, y, strictly, clockwise)",
                "simple_polygon(x, y, strictly)",
                "apart(x, y, 40000)",
                "disjoint_circles(x, y, r)",
                "reachable(7, 9, x, y, directed)",
                "prime(x) and distinct(x)"
            })
    void propertiesAreBuiltAtFullSize(String property) {
        var inputs = new Inputs(spec("N: 500|repeat N: x, y: 0..10^6, r: 1..10^6|require " + property), 1);
        assertThat(IntStream.range(0, 3).mapToObj(inputs::large))
                .allSatisfy(sample -> assertThat(sample).isPresent());
    }

    @Test
    void twoGraphsAreTriedEqualAndComplementary() {
        var inputs = new Inputs(
                spec(
                        "N: 4..6|A: 0..15|repeat A: u, v: 1..N|require simple(u, v)|B: 0..15|repeat B: p, q: 1..N|require simple(p, q)"),
                1);
        var samples = IntStream.range(0, 150)
                .mapToObj(inputs::small)
                .flatMap(Optional::stream)
                .toList();
        assertThat(samples)
                .filteredOn(sample -> sample.name().endsWith("u-p-equal"))
                .isNotEmpty()
                .allSatisfy(sample -> {
                    var lines = text(sample.input().content()).lines().skip(1).toList();
                    assertThat(lines.subList(0, lines.size() / 2))
                            .isEqualTo(lines.subList(lines.size() / 2, lines.size()));
                });
        assertThat(samples)
                .filteredOn(sample -> sample.name().endsWith("u-p-complementary"))
                .isNotEmpty()
                .allSatisfy(sample -> {
                    int n = (int) numbers(sample.input().content())[0];
                    var edges = text(sample.input().content())
                            .lines()
                            .filter(line -> line.contains(" "))
                            .map(line -> Arrays.stream(line.split(" ")).sorted().toList());
                    assertThat(edges).doesNotHaveDuplicates().hasSize(n * (n - 1) / 2);
                });
    }
}
