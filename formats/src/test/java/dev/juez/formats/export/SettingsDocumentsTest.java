package dev.juez.formats.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsDocumentsTest {
    @ParameterizedTest
    @ValueSource(strings = {"no", "null", "1e-6", "010", "2020-01-01", "1:30", "", "a: b # c", "Año"})
    void aTextThatAJudgeMightReadAsSomethingElseIsQuoted(String text) {
        assertThat(SettingsDocuments.toYaml(SettingsDocuments.newMap().put("name", text)))
                .isEqualTo("name: \"" + text + "\"\n");
    }

    @Test
    void wholePointsAreWrittenAsIntegers() {
        var settings = SettingsDocuments.newMap().put("points", new BigDecimal("100.00"));

        assertThat(SettingsDocuments.toYaml(settings)).isEqualTo("points: 100\n");
        assertThat(SettingsDocuments.toJson(settings)).contains("\"points\": 100\n");
    }
}
