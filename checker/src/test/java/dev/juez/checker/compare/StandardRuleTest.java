package dev.juez.checker.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Comparison;
import dev.juez.checker.Comparison.Spacing;
import dev.juez.checker.Reason;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandardRuleTest {
    private static final Map<String, Comparison> RULES = Map.of(
            "plain", Comparison.Standard.PLAIN,
            "case", new Comparison.Standard(true, Spacing.IGNORED, Optional.empty(), false),
            "near",
                    new Comparison.Standard(
                            false, Spacing.IGNORED, Optional.of(new Comparison.Tolerance(1e-6, 1e-6)), false),
            "lines", new Comparison.Standard(false, Spacing.LINES, Optional.empty(), false),
            "columns", new Comparison.Standard(false, Spacing.COLUMNS, Optional.empty(), false),
            "icpc", Comparison.DEFAULT);

    private static Optional<Reason> difference(String rule, String answer, String output) throws IOException {
        return OutputComparison.firstDifference(
                        RULES.get(rule),
                        new ByteArrayInputStream(answer.getBytes(UTF_8)),
                        new ByteArrayInputStream(output.getBytes(UTF_8)))
                .map(FirstDifference::reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            plain | 0.00 | -0.00 | true
            plain | -0.00 | 0.00 | true
            plain | 0 | -0 | true
            plain | (0.000,0.100) | (-0.000,0.100) | true
            plain | x=0.0. | x=-0.0. | true
            plain | 1.0+0.0i | 1.0-0.0i | true
            plain | 0.00 | -0.0 | false
            plain | 0.01 | -0.01 | false
            plain | 0 | +0 | false
            plain | a-0 | a0 | false
            plain | 3-0 | 30 | false
            plain | 4 | 4.0 | false
            plain | años | an\u0303os | true
            case | años | AN\u0303OS | false
            icpc | 0.00 | -0.00 | false
            near | 1000000007 | 1000000000 | false
            near | 1000000007 | 1e9 | false
            near | 1000000007 | 1000000006.0 | false
            near | sum=1000000007; | sum=1000000006; | false
            near | 1000000007 | 1000000007.000 | true
            near | 2 | 1.9999999999 | true
            near | 1234568 | 1234567.5 | true
            near | 500000003.50 | 500000000 | true
            near | (0.000,0.100) | (-0.0000001,0.1) | true
            near | Area is 0.5000. | area is .5. | true
            near | Area is 0.5000. | Area is 0.51. | false
            near | (0.5,1.5) | (0.5;1.5) | false
            near | (0.5,1.5) | (0.5,1.5,2.5) | false
            near | 07:05 | 7:5 | false
            near | (0.5) | (nan) | false
            lines | 1/2 3/ | /1 //2   3 | true
            lines | 1/2 3/ | 1 2 3/ | false
            lines | 1/2 3/ | 1/2/3/ | false
            columns | '  */ **/***/' | '/  * / **  /***//' | true
            columns | '  */ **/***/' | '*/**/***/' | false
            columns | '*  */' | '* */' | false
            columns | '*/**/' | '*//**/' | false
            """)
    void comparesAsATeacherWould(String rule, String answer, String output, boolean right) throws IOException {
        assertThat(difference(rule, answer.replace('/', '\n'), output.replace('/', '\n'))
                        .isEmpty())
                .isEqualTo(right);
    }

    @Test
    void findsNumbersInAListPrintedWithoutSpaces() throws IOException {
        var answer = "[" + "0.500000,".repeat(5000) + "1.0]";

        assertThat(difference("near", answer, "[" + "0.5,".repeat(5000) + "1.0]"))
                .isEmpty();
        assertThat(difference("near", answer, "[" + "0.5,".repeat(5000) + "1.1]"))
                .isPresent();
    }

    @Test
    void aFailureBetweenTextsThatLookAlikeShowsTheirCharacters() throws IOException {
        var reason = difference("icpc", "años", "an\u0303os").orElseThrow();

        assertThat(LookalikeText.withCharacterCodes(reason).message().toString())
                .contains("a<U+00F1>os", "an<U+0303>os");
    }
}
