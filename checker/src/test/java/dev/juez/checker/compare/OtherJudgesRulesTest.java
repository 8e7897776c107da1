package dev.juez.checker.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Comparison;
import dev.juez.checker.Comparison.Rule;
import dev.juez.checker.Ruling;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OtherJudgesRulesTest {
    @TempDir
    Path folder;

    private Ruling rule(Rule rule, String numbers, String answer, String output) throws IOException {
        var given = numbers == null
                ? List.<BigDecimal>of()
                : Stream.of(numbers.split(" ")).map(BigDecimal::new).toList();
        return Comparison.rule(new Comparison.Named(rule, given), save("answer", answer), save("output", output));
    }

    /** A slash is a line end, and a tilde a space. */
    private Path save(String name, String text) throws IOException {
        return Files.writeString(
                folder.resolve(name),
                text == null ? "" : text.replace('/', '\n').replace('~', ' '));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TOKENS_BY_LINE              |      | 1 2/3/      | ~1~~2~/3/~//  | AC
            TOKENS_BY_LINE              |      | 1 2/3//     | 1 2/3         | AC
            TOKENS_BY_LINE              |      | 1 2/3/      | 1 2//3/       | wrong-line
            TOKENS_BY_LINE              |      | 1 2/3/      | 1 2 3/        | wrong-line
            TOKENS_BY_LINE              |      | YES/        | yes/          | wrong-token
            TOKENS_BY_LINE              |      | 1/2/        | 1             | missing-line
            WHOLE_LINES                 |      | a b/        | a b/~/        | AC
            WHOLE_LINES                 |      | a b/        | a b           | AC
            WHOLE_LINES                 |      | a b/        | a b~/         | wrong-line
            SORTED_LINES                |      | a b/c/c/    | c//a~~b/c     | AC
            SORTED_LINES                |      | a b/c/      | b a/c/        | unexpected
            SORTED_LINES                |      | a/c/c/      | a/c/          | absent
            SORTED_TOKENS               |      | 1 2 2/      | 2/1 2         | AC
            SORTED_TOKENS               |      | 1 2 2/      | 1 1 2         | unexpected
            DMOJ_STANDARD               |      | 1 2/3/      | /1~~2/~//3    | AC
            DMOJ_STANDARD               |      | 1 2/3/      | 1/2/3/        | wrong-line
            DMOJ_STANDARD               |      | 1/          |               | no-output
            DMOJ_STANDARD               |      | 1/          | 1/2/          | extra-line
            DMOJ_FLOATS                 | 0.01 | x 100 0/    | x 100.9 1e-3/ | AC
            DMOJ_FLOATS                 | 0.01 | x 100/      | x 101.1/      | wrong-token
            DMOJ_FLOATS                 | 0.01 | 1 2/        | 1/2/          | wrong-line
            DMOJ_FLOATS                 | 0.01 | nan/        | nan/          | wrong-token
            DMOJ_FLOATS                 | 0.01 | 1/          | 1f/           | wrong-token
            DMOJ_FLOATSABS              | 0.01 | 100/        | 100.9/        | wrong-token
            DMOJ_FLOATSREL              | 0.01 | -100/       | -100.9/       | AC
            DMOJ_FLOATSREL              | 0.01 | 0/          | 0.001/        | wrong-token
            DMOJ_IDENTICAL              |      | a/          | a             | missing-line-end
            DMOJ_RSTRIPPED              |      | a/b/        | a~/b~~/       | AC
            DMOJ_RSTRIPPED              |      | a/b/        | a//b/         | wrong-line
            DMOJ_RSTRIPPED_FILTERED     |      | a/b/        | a~//b         | AC
            DMOJ_EASY                   |      | Ab c/       | C/ba          | AC
            DMOJ_EASY                   |      | abc/        | abcc          | wrong-output
            DMOJ_LINECOUNT              |      | a/b/c/d/    | ~a~/x/c/      | WA 0.5
            DMOJ_LINECOUNT              |      | a/b/        | a/b/c/        | extra-line
            DMOJ_LINEMATCHES            | 1 3  | a/b/        | x/b/          | 0.75
            DMOJ_LINEMATCHES            | 1 3  | a/b/        | a/            | missing-line
            DMOJ_LINEMATCHES_ANY_LENGTH | 1 3  | a/b/        | a/            | 0.25
            OMEGAUP_TOKEN               |      | a b/        | a\u00A0b      | AC
            OMEGAUP_TOKEN               |      | a b/        | A b           | wrong-token
            OMEGAUP_TOKEN_CASELESS      |      | Ñandú ДА/   | ñANDÚ/да      | AC
            OMEGAUP_TOKEN_CASELESS      |      | à/          | á             | wrong-token
            OMEGAUP_TOKEN_NUMERIC       | 0.01 | Total: 3/   | suma=3.014    | AC
            OMEGAUP_TOKEN_NUMERIC       | 0.01 | 1/          | 1.016         | wrong-token
            OMEGAUP_TOKEN_NUMERIC       | 0.01 | 100000/     | 1e5           | wrong-token
            OMEGAUP_TOKEN_NUMERIC       | 0.01 | 1 -/        | 1 1.2.3       | AC
            OMEGAUP_TOKEN_NUMERIC       | 0.01 | 1/          | 1 2           | extra-output
            OMEGAUP_LITERAL             |      | 0.25/       | 0.25/         | 0.25
            OMEGAUP_LITERAL             |      | x/          | 7 words       | AC
            OMEGAUP_LITERAL             |      | x/          | x/            | wrong-output
            """)
    void eachRuleJudgesAsItsOwnJudge(Rule rule, String numbers, String answer, String output, String expected)
            throws IOException {
        var ruling = rule(rule, numbers, answer, output);

        assertThat(
                        switch (ruling.verdict()) {
                            case AC -> "AC";
                            case PA -> ruling.share().toPlainString();
                            default -> ruling.share() == null ? ruling.reason().code() : "WA " + ruling.share();
                        })
                .isEqualTo(expected);
    }

    @Test
    void aLongLineIsShownAroundItsFirstDifference() throws IOException {
        var start = "x/" + "ñ".repeat(5000);

        var ruling = rule(Rule.DMOJ_IDENTICAL, null, start + "right/", start + "wrong/");

        assertThat(ruling.reason().line()).isEqualTo(2);
        assertThat(ruling.reason().expected()).matches("…ñ{14,15}right");
        assertThat(ruling.reason().found()).matches("…ñ{14,15}wrong");
    }
}
