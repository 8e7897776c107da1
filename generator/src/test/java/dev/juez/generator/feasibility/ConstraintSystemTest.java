package dev.juez.generator.feasibility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.generator.ParsedSpec;
import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.expression.ForAllRows;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConstraintSystemTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            N: 1..100, M: 5..100|require N * M <= 100                        ; N ; 1  ; 20
            N: 1..100, K: N..7                                               ; N ; 1  ; 7
            N: 1..100|a: N of 1..9|require distinct(a)                       ; N ; 1  ; 9
            N: 1..100|a: N of 3..9|require sum(a) <= 30                      ; N ; 1  ; 10
            N: 1..5, M: 0..99|repeat M:|  u, v: 1..N|require simple(u, v)    ; M ; 0  ; 10
            N: 4..9, M: 0..99|repeat M:|  u, v: 1..N|require connected(N, u, v) ; M ; 3 ; 99
            x: -1..1 decimals 2|require x >= 0.255                           ; x ; 26 ; 100
            """)
    void constraintsNarrowAVariablesRange(String text, String name, long low, long high) {
        var spec = new ParsedSpec(text);

        assertThat(spec.system().limit(spec.variable(name))).isEqualTo(IntegerRange.of(low, high));
    }

    @Property(tries = 60, seed = "1")
    void noValueOfAValidInputIsRuledOut(@ForAll Random random) {
        var terms = List.of("x + y", "x * y", "x - y", "abs(x)", "y % 3", "x / 2", "max(x, y)", "x^2", "gcd(x, y)");
        var relations = List.of(" < ", " <= ", " == ", " != ", " > ");
        var spec = new ParsedSpec(
                "x: -3..3, y: x..4|require x == 1 and y == 2 or " + terms.get(random.nextInt(terms.size()))
                        + relations.get(random.nextInt(relations.size())) + random.nextInt(-4, 5));
        var system = spec.system();

        assertThat(spec.allInputs())
                .isNotEmpty()
                .allMatch(values -> Stream.of("x", "y")
                        .map(spec::variable)
                        .allMatch(variable -> system.limit(variable).contains(values.units(variable))));
    }

    @Test
    void aLimitOnASumOfSizesBecomesABudgetForEachTest() {
        var spec = new ParsedSpec("T: 1..9|repeat T:|  N: 1..50|  a: N of 0..1|require sum(N) <= 60");

        assertThat(spec.system().budgets())
                .extracting(SumBudget::level)
                .containsExactly(spec.variable("N").level());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a > 1 and N > 1",
                "N == 1 or (a > 0 and a < 3)",
                "max(a) <= N",
                "count(a, 2) == 0",
                "not N < 2",
                "N == 2 or all(a != 1)"
            })
    void simplifiedConstraintsAcceptTheSameInputs(String condition) {
        var spec = new ParsedSpec("N: 1..3|a: N of 0..3");
        var original = spec.constraint(condition);
        var root = spec.layout().root().level();
        var simplified = ConstraintSimplifier.simplify(List.of(original));

        assertThat(spec.allInputs())
                .isNotEmpty()
                .allSatisfy(values -> assertThat(simplified.stream()
                                .allMatch(constraint -> ForAllRows.of(constraint.predicate(), root)
                                        .holds(values)))
                        .isEqualTo(original.predicate().holds(values)));
    }
}
