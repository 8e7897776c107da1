package dev.juez.checker.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Comparison;
import dev.juez.checker.Difference;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextRangeTest {
    @TempDir
    Path folder;

    private Difference between(Comparison rule, String answer, String output) throws IOException {
        return OutputComparison.compare(
                        rule,
                        () -> new ByteArrayInputStream(answer.getBytes(UTF_8)),
                        Files.writeString(folder.resolve("output"), output))
                .difference();
    }

    private static String shown(Difference.Side side) {
        return (side.before().truncated() ? "…" : "") + side.before().text() + "[" + side.marked() + "]"
                + side.after().text() + (side.after().truncated() ? "…" : "");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            false | 1 17 3/ | 1  4 3/ | 1 [17] 3/ | 1  [4] 3/
            false | 1/2/    | 1/      | 1/[2]/    | 1/[]
            false | 1/      | 1/2/    | 1/[]      | 1/[2]/
            false | 7/      | ''      | [7]/      | []
            true  | año/    | aéo/    | a[ño]/    | a[éo]/
            """)
    void whatDiffersIsMarkedOnBothSides(boolean exact, String answer, String output, String expected, String found)
            throws IOException {
        var difference = between(
                exact ? new Comparison.Exact(true, Optional.empty(), false) : Comparison.DEFAULT,
                answer.replace('/', '\n'),
                output.replace('/', '\n'));

        assertThat(shown(difference.expected()).replace('\n', '/')).isEqualTo(expected);
        assertThat(shown(difference.found()).replace('\n', '/')).isEqualTo(found);
    }

    @Test
    void aDifferenceFarFromTheStartHasThreeNumberedLinesOnEachSide() throws IOException {
        var same = "0\n".repeat(50_000);

        var found = between(Comparison.DEFAULT, same + "1\n" + same, same + "2\n" + same)
                .found();

        assertThat(shown(found)).isEqualTo("…0\n0\n0\n[2]\n0\n0\n0\n…");
        assertThat(found.line()).isEqualTo(49_998);
    }

    @ParameterizedTest
    @CsvSource({"ñ", "€", "😀"})
    void aLongLineIsCutBetweenCharacters(String letter) throws IOException {
        var same = " " + letter.repeat(200) + " ";

        assertThat(shown(between(Comparison.DEFAULT, same + "1" + same, same + "2" + same)
                        .found()))
                .matches("…(" + letter + ")+ \\[2] (" + letter + ")+…");
    }
}
