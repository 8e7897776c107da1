package dev.juez.generator.edgecase;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.generator.ParsedSpec;
import dev.juez.generator.data.Variable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EdgeCaseCatalogueTest {
    @Test
    void variablesAreClassifiedByTheirBoundsAndPlace() {
        var spec = new ParsedSpec("T: 1..9|repeat T:|  N: 1..99, K: 0..10^9|  next: N of 1..N|  a: N of 1..9");

        var roles = new VariableRoles(spec.system());

        assertThat(roles.testCount).isEqualTo(spec.variable("T"));
        assertThat(roles.sizes).extracting(Variable::name).containsExactly("N");
        assertThat(roles.scalars).extracting(Variable::name).containsExactly("K");
        assertThat(roles.columns)
                .filteredOn(roles::isIndex)
                .extracting(Variable::name)
                .containsExactly("next");
        assertThat(roles.columns)
                .filteredOn(roles::holdsValues)
                .extracting(Variable::name)
                .containsExactly("a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            N: 2..99|repeat N-1:|  u, v: 1..N|require tree(N, u, v) ; caterpillar      ; dense-graph
            N: 2..99|p: N-1 as i of 1..i                            ; star             ; maze
            H, W: 1..99|repeat H:|  g: string(W) of [.#]            ; maze             ; star
            N: 1..99|next: N of 1..N                                ; single-cycle     ; maze
            N: 1..99|repeat N:|  l: 1..999, r: l..999               ; l-nested-intervals ; l-single-cycle
            N: 1..99|a: N of -99..99                                ; negative-values  ; many-tests
            T: 1..99|repeat T:|  N: 1..9|  a: N of 1..99            ; many-tests       ; negative-values
            """)
    void aSpecGetsOnlyTheEdgeCasesThatSuitIt(String text, String suitable, String unsuitable) {
        var catalogue = new EdgeCaseCatalogue(new ParsedSpec(text).system(), false);

        assertThat(catalogue.atScale(InputScale.MAX))
                .extracting(EdgeCase::topic)
                .contains(suitable)
                .doesNotContain(unsuitable);
    }
}
