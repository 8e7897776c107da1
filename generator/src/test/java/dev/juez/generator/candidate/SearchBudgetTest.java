package dev.juez.generator.candidate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.generator.edgecase.EdgeCase;
import dev.juez.generator.edgecase.InputScale;
import dev.juez.generator.parser.SpecParser;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SearchBudgetTest {
    @Test
    void costlyRequestsUseUpOnlyTheShareOfTheirOwnScale() {
        var spec = new SpecParser(Path.of("input.spec"), "x: 1..9");
        var space = InputSpace.of("", List.of(), spec.layout(), spec.declared(), 1 << 20, false);
        var large = InputRequest.of(space, EdgeCase.random(InputScale.MAX), 1);
        var small = InputRequest.of(space, EdgeCase.random(InputScale.SMALL), 1);
        var budget = new SearchBudget(1);

        budget.charge(large, 1_000_000_000);
        budget.charge(large, 0);
        assertThat(budget.affordable(large)).isPositive();
        budget.charge(large, 1_000_000_000);
        budget.charge(small, 100);
        budget.charge(small, 100);

        assertThat(budget.affordable(large)).isZero();
        assertThat(budget.affordable(small)).isGreaterThan(2);
    }
}
