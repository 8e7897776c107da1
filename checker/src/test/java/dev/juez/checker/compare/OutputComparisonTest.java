package dev.juez.checker.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Comparison;
import dev.juez.checker.Reason;
import dev.juez.checker.text.NormalizedTextStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputComparisonTest {
    private static final Map<String, Comparison> RULES = Map.of(
            "tokens", Comparison.DEFAULT,
            "case", new Comparison.Tokens(true, Optional.empty(), false),
            "near", new Comparison.Tokens(false, Optional.of(new Comparison.Tolerance(1e-6, 1e-6)), false),
            "exact", new Comparison.Exact(true, Optional.empty(), false));

    private static InputStream stream(String text) throws IOException {
        return NormalizedTextStream.of(new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    private static Optional<Reason> difference(String rule, String answer, String output) throws IOException {
        return OutputComparison.firstDifference(RULES.get(rule), stream(answer), stream(output))
                .map(FirstDifference::reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tokens | 4\\n | 4\\r\\n | same
            tokens | 4\\n | '4 ' | same
            tokens | 4\\n | \\n4\\n\\n | same
            tokens | SÍ AÑO | sí año | same
            tokens | '' | \\n | same
            tokens | 4 | 4 4 | extra-output
            tokens | 4 | '' | no-output
            tokens | 4 5 | 4 | missing-output
            tokens | 4 | 44 | wrong-token
            tokens | 4 | 04 | wrong-token
            tokens | 4 | 4\\0 | wrong-token
            tokens | 4 | Dame N: 4 | prompt
            tokens | 4 | N=4 | prompt
            tokens | 4 5 | NO 4 | wrong-token
            tokens | 1000000000000000001 | 1000000000000000000 | wrong-token
            tokens | 1000000000000000000 | 1e18 | wrong-token
            case | YES | yes | wrong-token
            near | 0.5 | 0.500001 | same
            near | 0.5 | 0.5000011 | wrong-token
            near | 0.5 | 5e-1 | same
            near | 0 | -0.0 | same
            near | 2000000 | 2000002 | same
            near | 0.5 | nan | wrong-token
            near | 0.5 | -nan | wrong-token
            near | 0.5 | inf | wrong-token
            near | 0.5 | 0.5d | wrong-token
            near | 0.5 | 0x1p-1 | wrong-token
            near | 0.5 | 1e999999999 | wrong-token
            exact | a b\\r\\n | a b\\n | same
            exact | a | a\\n | same
            exact | a b\\n | a  b\\n | wrong-line
            exact | a\\n | a | missing-line-end
            exact | a\\n | a\\n\\n | extra-line
            exact | a\\nb\\n | a\\n | missing-line
            """)
    void eachRuleAcceptsWhatItShould(String rule, String answer, String output, String code) throws IOException {
        var reason = difference(rule, answer.translateEscapes(), output.translateEscapes());
        assertThat(reason.map(Reason::code).orElse("same")).isEqualTo(code);
    }

    @Test
    void aHugeTokenIsShownAroundItsFirstDifference() throws IOException {
        var same = "1\n\n" + "ñ".repeat(2_000_000);
        var reason =
                difference("tokens", same + "a" + "b".repeat(5000), same + "c").orElseThrow();
        assertThat(reason.line()).isEqualTo(3);
        assertThat(reason.expected()).matches("…ñ{15}ab{29}…");
        assertThat(reason.found()).matches("…ñ{15}c");
    }

    @Test
    void anAnswerInUtf16IsReadAsText(@TempDir Path folder) throws IOException {
        var text = "año 😀\r\n".repeat(5000);
        var answer = Files.writeString(folder.resolve("answer"), "\uFEFF" + text, StandardCharsets.UTF_16LE);
        var output = Files.writeString(folder.resolve("output"), text.replace("\r", ""));
        assertThat(Optional.ofNullable(
                        Comparison.rule(RULES.get("exact"), answer, output).reason()))
                .isEmpty();
    }

    @Test
    void anAnswerSavedAsLatin1IsReadAsItsAuthorMeant(@TempDir Path folder) throws IOException {
        var text = "Sí año\n".repeat(5000) + "café";
        var answer = Files.writeString(folder.resolve("answer"), text, StandardCharsets.ISO_8859_1);
        var typed = Files.writeString(folder.resolve("typed"), text);
        var wrong = Files.writeString(folder.resolve("wrong"), "Sé");
        for (var rule : RULES.values()) {
            assertThat(Comparison.rule(rule, answer, typed).reason()).isNull();
            assertThat(Comparison.rule(rule, answer, answer).reason()).isNull();
        }
        assertThat(Comparison.rule(Comparison.DEFAULT, answer, wrong).reason().expected())
                .isEqualTo("Sí");
    }

    @Property(tries = 2000, seed = "1")
    void streamingAgreesWithSplittingWholeTexts(
            @ForAll @Chars({'a', 'A', 'ñ', ' ', '\n', '\r'}) @StringLength(max = 4) String answer,
            @ForAll @Chars({'a', 'A', 'Ñ', ' ', '\n', '\r'}) @StringLength(max = 4) String output)
            throws IOException {
        UnaryOperator<String> plain =
                text -> text.strip().replaceAll("\\s+", " ").toLowerCase(Locale.ROOT);
        assertThat(difference("tokens", answer, output).isEmpty())
                .isEqualTo(plain.apply(answer).equals(plain.apply(output)));
    }
}
