package dev.juez.generator;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.BadInputException;
import dev.juez.files.Place;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SimpleGraphLimitsTest {
    @Test
    void theEndpointsLimitTheEdgesWithoutAnySearch() {
        var spec = Spec.parse(Path.of("input.spec"), """
                N: 2..1000, M: 46..5000
                repeat M:
                  u, v: 1..N
                require simple(u, v)
                """);
        var few = spec.condition("N <= 10", Place.of(Path.of("tests.yaml")));
        assertThatThrownBy(() -> new Inputs(spec, few, 0, Long.MAX_VALUE, false))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("no input can meet");
    }
}
