package dev.juez.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.juez.files.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecErrorsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '¬', textBlock = """
            N: 1..9|repeat N:|  left: 1..N, right: 1..n ¦ 3:25 ¦ `n` is not declared. Did you mean `N`?
            N: 9..1                                     ¦ 1:1  ¦ no value fits `N: 9..1`
            N: 1-100                                    ¦ 1:4  ¦ two dots
            N: 1..9 M: 1..9                             ¦ 1:9  ¦ a comma is missing
            N 1..9                                      ¦ 1:1  ¦ expected a name and a colon
            N: 1..                                      ¦ 1:7  ¦ the line ends where a number or a name
            N: 1..10,000                                ¦ 1:7  ¦ no separator of thousands
            N: 1..9|N: 1..9                             ¦ 2:1  ¦ already declared, on line 1
            N: 1..9|repeat N|  a: 1..9                  ¦ 2:9  ¦ where `:` should come
            N: 1..9|repeat N:|a: 1..9                   ¦ 2:10 ¦ Indent its lines
            N: 1..9|repaet N:|  a: 1..9                 ¦ 2:1  ¦ Did you mean `repeat`?
            N: 1..9|repeat N:|    a: 1..9|  b: 1..9     ¦ 4:3  ¦ not level with
            a: 5 of 1..9|b: 1..a                        ¦ 2:7  ¦ a whole column here
            repeat 5:|  a: 1..9|  require distinct(a)   ¦ 3:11 ¦ after its `repeat`
            a: 5 of 1..9|require distnct(a)             ¦ 2:9  ¦ Did you mean `distinct`?
            a: 5 of 1..9|require sorted(a, stricly)     ¦ 2:19 ¦ Did you mean `strictly`?
            a: 5 of 1..9|require sum(a)                 ¦ 2:9  ¦ a condition is needed
            t: {L, R}|require t == "X"                  ¦ 2:14 ¦ not one of this variable's choices
            t: {L, R|N: 1..9                            ¦ 1:4  ¦ never closed
            t: {1..6}                                   ¦ 1:5  ¦ without braces
            x: 0.5..1.5                                 ¦ 1:4  ¦ `decimals 3`
            N: 1..10^10^10                              ¦ 1:7  ¦ more than 200,000 digits
            N: 1..1/0                                   ¦ 1:7  ¦ divides by zero
            repeat 1..9:|  a: 1..9                      ¦ 1:12 ¦ `until` go together
            repeat 1..9 until end:|  a: 1..9|b: 1..9    ¦ 3:1  ¦ no input can follow
            a: 1..9 of 1..9, b: 1..9                    ¦ 1:1  ¦ must end its line
            either:|  a: 1..9                           ¦ 1:1  ¦ two or more branches
            hand: 5 of (r: 1..9, s: [CD])               ¦ 1:12 ¦ Remove `hand:`
            a: 3 of 1..9|repeat 2 as i:|  require a[i] > 1 ¦ 2:1 ¦ has only conditions
            """)
    void aFaultIsNamedAtItsLineAndColumn(String text, String place, String cause) {
        assertThatThrownBy(() -> SpecFixtures.spec(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("input.spec:" + place + ": ")
                .hasMessageContaining(cause);
    }

    @Test
    void theLineIsShownWithACaretInEitherLanguage() {
        var fault = catchThrowableOfType(BadInputException.class, () -> SpecFixtures.spec("N: 1..9, k: 1..n"));
        assertThat(fault.message().in(Locale.forLanguageTag("es")))
                .isEqualTo("input.spec:1:16: `n` no se ha declarado. ¿Quisiste decir `N`?\n  N: 1..9, k: 1..n\n"
                        + " ".repeat(17) + "^");
    }

    @Test
    void whatIsNestedTooDeepIsRefused() {
        var blocks = IntStream.range(0, 40)
                .mapToObj(depth -> " ".repeat(depth) + "repeat 1:|")
                .collect(Collectors.joining());
        for (var text : List.of(
                "N: 1.." + "(".repeat(900) + "1" + ")".repeat(900),
                "N: " + "-".repeat(900) + "1..2",
                "a: " + "1 of ".repeat(50) + "1..2",
                blocks)) {
            assertThatThrownBy(() -> SpecFixtures.spec(text)).hasMessageContaining("nested more than");
        }
    }

    @Test
    void aSubtaskCannotSpeakOfANameWithTwoMeanings() {
        var spec = SpecFixtures.spec("repeat 2:|  u: 1..9|repeat 2:|  u: 1..5");
        assertThatThrownBy(() -> SpecFixtures.where(spec, "u <= 3")).hasMessageContaining("on lines 2, 4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            N: 1..9|require N > 10                                        ¦ 2 ¦ no input can meet `N > 10`
            N: 20..30|a: N of 1..10|require distinct(a)                   ¦ 3 ¦ no input can meet `distinct(a)`
            N: 5..9|repeat 2:|  u, v: 1..N|require tree(N, u, v)          ¦ 4 ¦ no input can meet `tree(N, u, v)`
            N: 10..20|a: N of 5..9|require sum(a) <= 49                   ¦ 3 ¦ no input can meet
            a, b: 1..10^9|require a*a + b*b == 3 + 4 * gcd(a, b)          ¦ 2 ¦ no input was found
            N: 1..10^9|a: N of 1..9                                       ¦ 2 ¦ can ask for more than
            N: 1..10^5|repeat N:|  a: N of 1..9                           ¦ 2 ¦ can ask for more than
            """)
    void aSpecThatCannotBeMetOrAsksTooMuchIsRefusedAtItsLine(String text, int line, String cause) {
        assertThatThrownBy(() -> SpecFixtures.generate(SpecFixtures.spec(text), SpecFixtures.plan(20)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("input.spec:" + line + ":")
                .hasMessageContaining(cause);
    }

    @Test
    void aForgottenLimitOnASumIsRefusedAndAMerelyLooseOneIsHeldToTheSetsSize() {
        var tests = "T: 1..10^%d|repeat T:|  n: 1..10^%<d|  a: n of 1..9";
        assertThatThrownBy(() -> SpecFixtures.generate(SpecFixtures.spec(tests.formatted(5)), SpecFixtures.plan(4)))
                .hasMessageContaining("input.spec:4")
                .hasMessageContaining("limit a sum");

        var cases = SpecFixtures.generate(
                SpecFixtures.spec(tests.formatted(4)), new Plan(1, 4, 0, 1 << 20, List.of(), List.of(), false));
        assertThat(cases)
                .hasSize(4)
                .anyMatch(each -> SpecFixtures.text(each.input()).length() > 20_000);
    }
}
