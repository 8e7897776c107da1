package dev.juez.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextEndsTest {
    private static final String OPTIONAL = "\noptional final newline";

    private static Spec spec(String text) {
        return Spec.parse(Path.of("input.spec"), text.replace('|', '\n'));
    }

    private static List<String> inputs(Spec spec) throws IOException {
        var plan = new Plan(0, 20, 20, Plan.DEFAULT_MAX_BYTES, List.of(), List.of(), false);
        var texts = new ArrayList<String>();
        for (var each : new Generator(spec, input -> input, 2).generate(plan, Progress.NONE)) {
            texts.add(new String(each.input().bytes(), UTF_8));
        }
        return texts;
    }

    @ParameterizedTest
    @CsvSource({
        "s: string(0..1) of [ab]",
        "s: string(0..40) of [a-z]",
        "s: text(0..40)",
        "repeat 0..30 until end: s: string(0..9) of [a-z]"
    })
    void aSetHasEveryEndingThatTheSpecAllows(String text) throws IOException {
        var spec = spec(text + OPTIONAL);
        var inputs = inputs(spec);
        assertThat(inputs)
                .contains("")
                .anyMatch(input -> input.endsWith("\n"))
                .anyMatch(input -> !input.isEmpty() && input.length() < 100 && !input.endsWith("\n"));
        for (var input : inputs) {
            assertThat(spec.validate(Content.of(input), Path.of("1.in")).isClean())
                    .isTrue();
        }
    }

    @Test
    void linesUntilTheEndMayBeNoneWithoutTheOption() throws IOException {
        assertThat(inputs(spec("repeat 0..30 until end: x: 1..9")))
                .contains("")
                .allMatch(input -> input.isEmpty() || input.endsWith("\n"));
    }

    @Test
    void aMissingLineIsNotAMissingLineEnd() {
        var spec = spec("s: string(0..3)|t: string(0..3)" + OPTIONAL);
        for (var input : List.of("", "a", "a\n")) {
            assertThatThrownBy(() -> spec.validate(Content.of(input), Path.of("1.in")))
                    .isInstanceOf(BadInputException.class);
        }
    }

    @Test
    void stressTriesAndShrinksInputsWithoutTheirLineEnd() throws IOException {
        var spec = spec("x: 1..2" + OPTIONAL);
        var inputs = new Inputs(spec, 0);
        var tiny = new ArrayList<String>();
        for (var next = inputs.nextTiny(); next.isPresent(); next = inputs.nextTiny()) {
            tiny.add(new String(next.get().input().content().bytes(), UTF_8));
        }
        assertThat(tiny).containsExactlyInAnyOrder("1\n", "1", "2\n", "2");
        var shrunk = inputs.shrink(spec.validate(Content.of("2"), Path.of("1.in")), input -> true, () -> false);
        assertThat(shrunk.content().bytes()).asString(UTF_8).isEqualTo("1");
    }

    @ParameterizedTest
    @CsvSource({
        "s: text(1..80), true",
        "repeat 1..9 until end: x: 1..9, true",
        "s: text(0..80), false",
        "N: 1..9|s: string(N), false",
        "N: 1..9|a: N of 1..9|s: string(1..9), false"
    })
    void onlyATextOfUnstatedLengthFromOneGetsTheHint(String text, boolean hinted) {
        assertThat(spec(text).emptyTextHint().isPresent()).isEqualTo(hinted);
    }
}
