package dev.juez.checker.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CalledNamesTest {
    @Test
    void theProseOfATestCallsNothing() {
        var test = """
                # first menu
                def test_a():
                    '''Shows a demo.
                    >>> Stack.size
                    '''
                    assert total([1]) == getattr(m, "mean")(), "the trial failed"
                """;
        assertThat(CalledNames.namesIn(test, "python"))
                .contains("Stack", "size", "total", "mean")
                .doesNotContain("menu", "demo", "trial");
    }
}
