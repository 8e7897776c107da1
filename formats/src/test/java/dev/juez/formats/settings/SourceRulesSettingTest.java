package dev.juez.formats.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.SourceRule;
import dev.juez.files.BadInputException;
import dev.juez.files.yaml.YamlValue;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceRulesSettingTest {
    private static List<SourceRule> read(String yaml) {
        return SourceRulesSetting.read(YamlValue.parse(Path.of("tests.yaml"), yaml));
    }

    @Test
    void readsWordsNamesAndCosts() {
        var rules = read(
                "require: Recursion\nforbid: [sort: 30%, global variables, import math, {call: [max, min()], cost: 5}]");
        assertThat(rules.stream()
                        .map(each -> each.construct().word() + " " + each.name() + " " + each.required() + " "
                                + each.costOutOf(BigDecimal.TEN).intValue()))
                .containsExactly(
                        "recursion  true 10",
                        "sort  false 3",
                        "globals  false 10",
                        "import math false 10",
                        "call max false 5",
                        "call min false 5");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "forbid: [recurson]|Did you mean `recursion`",
                "forbid: [call]|needs one name",
                "forbid: [sort: 130%]|up to 100%",
                "{forbid: [loops], require: [for]}|contradicts",
                "forbid: [cost: 3]|with its cost"
            })
    void aBadRuleIsRefusedWithItsLine(String yaml, String words) {
        assertThatThrownBy(() -> read("\n" + yaml))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("tests.yaml:2")
                .hasMessageContaining(words);
    }
}
