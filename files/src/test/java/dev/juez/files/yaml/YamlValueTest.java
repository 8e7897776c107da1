package dev.juez.files.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.BadInputException;
import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class YamlValueTest {
    private static YamlValue parse(String text) {
        return YamlValue.parse(Path.of("tests.yaml"), text);
    }

    @Test
    void valuesStayAsTheyWereTyped() {
        var yaml = parse("a: 010\nb: no\nc: 1e-6\nd: 1_000\ne:\n");

        assertThat(yaml.get("a").integer(0, 99)).isEqualTo(10);
        assertThat(yaml.get("b").text()).isEqualTo("no");
        assertThat(yaml.get("c").number()).isEqualByComparingTo("0.000001");
        assertThat(yaml.get("d").integer(0, 1000)).isEqualTo(1000);
        assertThat(yaml.find("e")).isEmpty();
    }

    @Test
    void aMisspeltKeyIsPointedAtWithASuggestion() {
        assertThatThrownBy(() -> parse("seed: 1\ncuont: 3\n").requireOnlyKeys("seed", "count"))
                .hasMessage("tests.yaml:2:1: `cuont` is not a known key. Did you mean `count`?\n  cuont: 3\n  ^");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a: 1,5        | 1:4: `1,5` is not a number
            a: 1.5        | 1:4: expected a whole number from 0 to 9
            a: 1e999      | 1:4: expected a whole number from 0 to 9
            a: [1]        | 1:4: expected a single value
            a:1           | 1:1: expected lines of the form
            b: 1          | 1:1: `a` is missing
            a: 1\\na: 2   | 2:1: `a` is given twice
            b:\\n\\ta: 1  | 2:1: YAML does not allow a tab
            a: "1         | this is not valid YAML
            """)
    void aMistakeIsExplainedAtItsPlace(String text, String explanation) {
        assertThatThrownBy(() -> parse(text.translateEscapes()).get("a").integer(0, 9))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(explanation);
    }

    @Test
    void aNoBreakSpaceIsASpace() {
        assertThat(parse("a:\n\u00A0\u00A0b:\u00A01").get("a").get("b").text()).isEqualTo("1");
    }

    @Test
    void deepNestingIsRefused() {
        assertThatThrownBy(() -> parse("[".repeat(5000))).isInstanceOf(BadInputException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"&a {<<: *a, b: 1}", "&a {<<: [*a]}", "&a {<<: &b {<<: *a}}"})
    @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aMapThatMergesItselfIsRefused(String text) {
        assertThatThrownBy(() -> parse(text)).hasMessageContaining("*a is used inside &a");
    }

    @Property(seed = "1", tries = 2000)
    void anyTextIsReadOrRefusedWithAMessage(
            @ForAll
                    @StringLength(max = 14)
                    @Chars({'a', 'U', 'F', '1', ':', ' ', '\n', '-', '[', '{', '}', '"', '\\', '&', '*', '<', '!', '%'})
                    String text) {
        assertReadOrRefused(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a: \"\\UFFFFFFFF\"", "a: \"C:\\users\\xavi\"", "a: \"\\x", "<<: 1", "<<: [1]", "a: \0"})
    void oddEscapesAndMergesAreReadOrRefused(String text) {
        assertReadOrRefused(text);
    }

    private static void assertReadOrRefused(String text) {
        try {
            assertThat(parse(text).entries()).doesNotContainValue(null);
        } catch (BadInputException e) {
            assertThat(e.getMessage()).startsWith("tests.yaml");
        }
    }
}
