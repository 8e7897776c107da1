package dev.juez.generator.shrink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.generator.ParsedSpec;
import dev.juez.generator.candidate.ValidInput;
import dev.juez.generator.io.InputBytes;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputShrinkerTest {
    private static ValidInput input(ParsedSpec spec, String text) {
        var values = spec.read(text);
        return new ValidInput(InputBytes.of(spec.layout(), values), values);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            x: -999..999                                  ; 873|             ; x > 41        ; 42|
            x: -999..999                                  ; -873|            ; abs(x) > 41   ; 42|
            N: 1..9|a: N of 0..99                         ; 4|17 80 33 5|    ; any(a == 33)  ; 1|33|
            N: 1..9|p: N of 1..N|require permutation(p)   ; 5|2 5 3 1 4|     ; not sorted(p) ; 2|2 1|
            N: 1..9, S: 0..999|a: N of 0..99|require sum(a) == S ; 3 60|10 20 30| ; max(a) > 6 ; 1 7|7|
            s: string(1..9) of [a-z]                      ; shrink|          ; len(s) > 1    ; aa|
            """)
    void theResultIsTheSmallestInputThatStillFails(String text, String start, String failure, String smallest) {
        var spec = new ParsedSpec(text);
        var fails = spec.constraint(failure).predicate();

        var shrunk =
                InputShrinker.shrink(spec.space(), input(spec, start), each -> fails.holds(each.values()), () -> false);

        assertThat(spec.write(shrunk.values())).isEqualTo(smallest);
    }

    @Test
    void noInputIsTriedTwiceOrAfterBeingToldToStop() {
        var spec = new ParsedSpec("N: 1..9|a: N of 0..99");
        var start = input(spec, "6|17 80 33 5 61 2|");
        var tried = new ArrayList<String>();

        var shrunk = InputShrinker.shrink(
                spec.space(),
                start,
                each -> {
                    tried.add(spec.write(each.values()));
                    return false;
                },
                () -> tried.size() == 20);

        assertThat(tried).hasSize(20).doesNotHaveDuplicates();
        assertThat(shrunk).isSameAs(start);
    }
}
