package dev.juez.generator.expression;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.generator.ParsedSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BooleanExpressionTest {
    private static final ParsedSpec SPEC = new ParsedSpec("N: 0..4, x: -9..9|a: N of 1..20|s: string(1..5) of [a-c]");

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            2 + 3 * 4 == 14 and 2^3^2 == 512 and -2^2 == -4 ; true
            -9 < x < N <= 3                                 ; true
            sum(a) == 22 and min(a) == 4 and max(a) == 12   ; true
            gcd(a) == 2 and abs(x) == 5                     ; true
            a[N] == 4 and a[1] > a[2]                       ; false
            a > 3                                           ; true
            a > 4                                           ; false
            any(a > 11) and count(a % 4 == 0) == 2          ; true
            len(s) == 3 and count(s, "a") == 2              ; true
            s == "aba" and s < "b" and palindrome(s)        ; true
            prime(N) and not prime(x)                       ; true
            a[N + 1] == 4                                   ; false
            not a[N + 1] == 4                               ; false
            a[N + 1] == 4 or N == 3                         ; true
            x / (N - 3) == 0                                ; false
            """)
    void aConditionIsEvaluatedOnTheInputsValues(String condition, boolean expected) {
        var values = SPEC.read("3 -5|6 12 4|aba|");

        assertThat(SPEC.constraint(condition).predicate().holds(values)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            sum(a) <= 80        ; YES
            sum(a) <= 79        ; MAYBE
            sum(a) > 80         ; NO
            x * x >= 82         ; NO
            x^2 >= 0            ; YES
            a <= 20             ; YES
            a > 20              ; MAYBE
            N > 4 or x < -9     ; NO
            N > 4 or x <= 9     ; YES
            not len(s) > 5      ; YES
            prime(N + 24)       ; NO
            prime(N + 25)       ; MAYBE
            """)
    void theDeclaredRangesDecideSomeConditions(String condition, RangeTruth expected) {
        assertThat(SPEC.constraint(condition).predicate().truth(SPEC.declared()))
                .isEqualTo(expected);
    }

    @Test
    void aCachedSumFollowsChangesToItsColumn() {
        var values = SPEC.read("2 0|1 2|a|");
        var sumIsThree = SPEC.constraint("sum(a) == 3").predicate();
        assertThat(sumIsThree.holds(values)).isTrue();

        values.set(SPEC.variable("a"), 1, 7);

        assertThat(sumIsThree.holds(values)).isFalse();
    }
}
