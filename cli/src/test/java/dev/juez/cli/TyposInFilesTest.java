package dev.juez.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Typos in a problem's files that would otherwise be ignored in silence, or get a misleading message. */
class TyposInFilesTest {
    @TempDir
    Path problem;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            grade    | Problem.yml                | limits: {memory: 64}          | Rename it to ~/problem.yaml
            grade    | problem.yaml.txt           | limits: {memory: 64}          | Rename it to ~/problem.yaml
            grade    | judging.yml                | time_limit: 2                 | Rename it to ~/judging.yaml
            grade    | data/secret/test-group.yml | max_score: 10                 | Rename it to ~/data/secret/test_group.yaml
            grade    | problem.yaml               | limits:¶time_limit: 2         | 2:1: `time_limit` belongs under `limits:`
            grade    | problem.yaml               | limits:¶ memory:64¶ output: 8 | 2:8: a key needs a colon and a space after it. Write `memory: 64`
            grade    | problem.yaml               | name = sum¶type: scoring      | Write `name: sum`
            grade    | problem.yaml               | ```yaml¶name: sum¶```         | 1:1: this line is not part
            grade    | problem.yaml               | name: sum¶---                 | 2:1: this line is not part
            grade    | juez/languages.yml         | c: {standard: c11}            | Rename it to ~/juez/languages.yaml
            grade    | juez/languages.yaml        | a: {like: c, etxensions: [a]} | Did you mean `extensions`?
            validate | generators/test.yaml       | count: 5                      | Rename it to ~/generators/tests.yaml
            validate | tests.yaml                 | count: 5                      | Rename it to ~/generators/tests.yaml
            validate | generators/tests.yaml      | count: 1.000                  | with no separator of thousands, as `1000`
            validate | generators/tests.yaml      | "subtasks: [{name: a, points: 9, where: N <= 2.000}]" | as `2000`
            validate | generators/input.spec      | N: 1..200,000                 | as `200000`
            validate | generators/input.spec      | N: 1..9, a: N de 0..9         | write `of` for `de`
            validate | generators/input.spec      | x: 0..10,5                    | decimals with a point
            validate | generators/input.spec      | N: 1..1.500.000               | as `1500000`
            """)
    void theMessageNamesTheTypo(String command, String file, String text, String message) throws IOException {
        CommandRun.write(problem.resolve("generators/input.spec"), "N: 1..max(1,500)\n");
        CommandRun.write(problem.resolve("data/secret/1.in"), "1\n");
        var answer = CommandRun.write(problem.resolve("data/secret/1.ans"), "1\n");
        CommandRun.write(problem.resolve(file), text.replace('¶', '\n'));
        var arguments = command.equals("grade") ? List.of(command, problem, answer) : List.of(command, problem);
        var run = CommandRun.withEnvironment(Map.of("XDG_CONFIG_HOME", problem.toString()), "", arguments.toArray());
        assertThat(run.err()).contains(message.replace("~", problem.toString()));
        assertThat(run.exit()).isEqualTo(2);
    }
}
