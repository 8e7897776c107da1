package dev.juez.generator.enumerate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.generator.ParsedSpec;
import dev.juez.generator.data.IntegerRange;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TinyInputEnumeratorTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            p: 4 of 1..4|require permutation(p)                   ; 24
            a: 3 of 1..4|require sorted(a)                        ; 20
            a: 3 of 1..5|require sorted(a, strictly)              ; 10
            s: string(6) of [()]|require balanced(s)              ; 5
            s: string(1..4) of [ab]|require palindrome(s)         ; 12
            repeat 2:|  a: 2 of 0..1|require symmetric(a)         ; 8
            p: 3 of 1..4|require tree(4, p)                       ; 16
            either:|  "a", x: 1..2|  "b", y: 1..3                 ; 5
            """)
    void theNumberOfInputsIsWhatCombinatoricsGives(String text, int count) {
        var spec = new ParsedSpec(text);

        assertThat(spec.allInputs().stream().map(spec::write)).hasSize(count).doesNotHaveDuplicates();
    }

    @Test
    void valuesAreRankedOutwardsFromZero() {
        assertThat(IntStream.range(0, 6)
                        .map(rank -> TinyInputEnumerator.valueAtRank(IntegerRange.of(-4, 1), rank)
                                .intValue()))
                .containsExactly(0, 1, -1, -2, -3, -4);
    }
}
