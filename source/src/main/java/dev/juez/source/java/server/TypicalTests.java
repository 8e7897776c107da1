package dev.juez.source.java.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Uses the parts of JUnit that teachers' tests do, so that its fork server has them loaded. It tests nothing of juez. */
final class TypicalTests {
    private int count;

    @BeforeEach
    void prepare() {
        count = 1;
    }

    @Test
    @DisplayName("A test that fails")
    void fails() {
        assertThrows(NumberFormatException.class, () -> Integer.parseInt("one"));
        assertEquals(2, count);
    }

    @ParameterizedTest
    @CsvSource("1, one")
    void passes(int number, String name) {
        assertTrue(number == count, name);
    }
}
