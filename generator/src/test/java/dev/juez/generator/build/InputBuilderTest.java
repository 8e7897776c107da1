package dev.juez.generator.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.generator.ParsedSpec;
import dev.juez.generator.random.NumberStrategy;
import dev.juez.generator.random.SeededRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputBuilderTest {
    private final InputPreferences preferences = new InputPreferences();

    private String build(ParsedSpec spec) {
        return spec.write(InputBuilder.build(new LoopSchedule(spec.system()), preferences, new SeededRandom(1, "")));
    }

    private void maximise(ParsedSpec spec, String name) {
        preferences.setStrategy(spec.variable(name), NumberStrategy.GREATEST);
        preferences.fixLast(spec.variable(name));
    }

    @ParameterizedTest
    @CsvSource({"H, W, false, 16 1|", "W, H, false, 1 16|", "H, W, true, 4 4|"})
    void sizesThatLimitEachOtherGrowInOrderOrTogether(String first, String second, boolean balanced, String firstLine) {
        var spec = new ParsedSpec("H, W: 1..16|repeat H:|  row: W of 0..1|require H * W <= 16");
        maximise(spec, first);
        maximise(spec, second);
        preferences.balance(balanced);

        assertThat(build(spec)).startsWith(firstLine);
    }

    @ParameterizedTest
    @CsvSource({"false, 3|3 0 0 0|3 0 0 0|3 0 0 0|", "true, 3|7 0 0 0 0 0 0 0|1 0|1 0|"})
    void aLimitOnASumIsSharedEquallyOrGreedily(boolean greedy, String input) {
        var spec = new ParsedSpec("T: 3|repeat T:|  N: 1..9, a: N of 0|require sum(N) <= 9");
        preferences.setStrategy(spec.variable("N"), NumberStrategy.GREATEST);
        preferences.shareGreedily(greedy);

        assertThat(build(spec)).isEqualTo(input);
    }

    @Test
    void aPreferenceThatBreaksAConstraintGivesWayToTheNearestValue() {
        var spec = new ParsedSpec("p: 1..100|require prime(p)");
        preferences.setStrategy(spec.variable("p"), NumberStrategy.GREATEST);

        assertThat(build(spec)).isEqualTo("97|");
    }

    @Test
    void aRequiredPreferenceThatIsOutOfRangeFailsTheBuild() {
        var spec = new ParsedSpec("x: 1..100");
        preferences.setStrategy(spec.variable("x"), NumberStrategy.ZERO);
        assertThat(build(spec)).isEqualTo("1|");

        preferences.requireExact(spec.variable("x"));

        assertThatThrownBy(() -> build(spec)).isInstanceOf(BuildFailedException.class);
    }
}
