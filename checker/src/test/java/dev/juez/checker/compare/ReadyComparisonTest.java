package dev.juez.checker.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Comparison;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadyComparisonTest {
    @TempDir
    Path folder;

    private String judge(Comparison rule, String answer, String output) throws IOException {
        var ruling = Comparison.rule(
                rule,
                Files.writeString(folder.resolve("answer"), answer.replace('¶', '\n')),
                Files.writeString(folder.resolve("output"), output.replace('¶', '\n')));
        return ruling.verdict()
                + (ruling.reason() == null ? "" : " " + ruling.reason().message());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ANY_LINE_ORDER  | false | a 1¶b 0.0¶ | ¶B  -0.0 ¶a 1 | AC
            ANY_LINE_ORDER  | false | 1 2¶3 4    | 3 4¶2 1       | WA line 2: `2 1` is extra, and `1 2` is missing
            ANY_TOKEN_ORDER | false | 1 2 2      | 2¶1           | WA `2` is missing
            ANY_TOKEN_ORDER | false | 1 2        | 2¶1¶1         | WA line 3: `1` is extra
            FIXED           | true  | YES¶1 2    | SÍ 1 2        | AC
            FIXED           | true  | YES¶1 2    | si¶2 1        | WA line 2: expected 1, found 2
            FIXED           | true  | NO         | no¶7          | AC
            FIXED           | true  | NO         | nope          | WA line 1: expected NO, found nope
            FIXED           | true  | 7          | 7             | JE
            ANY_LINE_ORDER  | true  | Sí¶1¶2     | yes¶2¶1       | AC
            """)
    void aTextIsJudged(Comparison.Ready.Order order, boolean yesNo, String answer, String output, String ruling)
            throws IOException {
        assertThat(judge(new Comparison.Ready(order, yesNo, Comparison.Standard.PLAIN), answer, output))
                .startsWith(ruling);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [[1, 2], [3]]              | [[3], [1, 2]]              | AC
            [[1, 2], [3]]              | [[3], [2, 1]]              | WA the list lacks `[1, 2]`
            ["a", "b"]                 | ["b", "a", "b"]            | WA the list has an extra `"b"`
            [[1.0, 2], [1.0000001, 1]] | [[1.0, 1], [1.0000001, 2]] | AC
            [1]                        | 1                          | WA the result is
            """)
    void aReturnedListIsJudged(String answer, String output, String ruling) throws IOException {
        var rule = new Comparison.Ready(Comparison.Ready.Order.ANY_TOKEN_ORDER, false, Comparison.Values.USUAL);

        assertThat(judge(rule, answer, output)).startsWith(ruling);
    }
}
