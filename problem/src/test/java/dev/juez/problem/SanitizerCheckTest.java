package dev.juez.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LanguageTable;
import dev.juez.files.BadInputException;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The references print their input, a number, after doing something with it on line 6. */
class SanitizerCheckTest {
    private static final String REFERENCE = "submissions/accepted/solución.c";
    private static final String OVERFLOWS = "volatile int big = n * 25000000;";

    @TempDir
    Path root;

    private ProblemFixture folder;

    @BeforeEach
    void makeProblem() throws IOException {
        Needs.programs("gcc");
        folder = new ProblemFixture(root.resolve("echo"))
                .with("statement/problem.en.md", "Print N.\n")
                .with("generators/input.spec", "N: {1, 100}\n");
    }

    private static String program(String declarations, String statements) {
        return """
                #include <stdio.h>
                #include <stdlib.h>
                #include <string.h>
                %s
                int main(void) { int n; scanf("%%d", &n); printf("%%d\\n", n);
                    %s
                }
                """.formatted(declarations, statements);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                   | volatile char a[80], b[80]; b[0] = 0; a[n - 1] = 1;        | index 99 out of bounds
            char a[80];                          | memset(a, 1, n); volatile char c = a[n / 2];               | overflow
            struct { char a[80], b[80]; } s;     | char t[200] = {0}; memset(t, 1, n); strcpy(s.a, t);        | overflow
            struct { char a[80], b[80]; } s[2];  | char t[200] = {0}; memset(t, 55, n); sscanf(t, "%1d%s", &n, s[n & 1].a); | overflow
            struct S { int n, a[80]; } s[2];     | struct S *volatile p = s; p->a[n - 1] = 1;                 | index 99 out of bounds
            ''                                   | char *volatile a = malloc(80); putchar(a[n - 1]);          | heap-buffer-overflow
            ''                                   | volatile int big = n * 25000000;                           | signed integer overflow
            """)
    void aFaultStopsGenerateAtItsLineWithTheInput(String declarations, String statements, String words)
            throws IOException {
        var before = folder.with(REFERENCE, program(declarations, statements)).snapshot();

        assertThatThrownBy(folder::generate)
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("solución.c:6:", words, "`100`");
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @Test
    void leaksAndDeepRecursionAreNoFaults() throws IOException {
        var deep = "int depth(int n) { volatile char a[9]; a[0] = 1; return n ? depth(n - 1) + a[0] : 0; }";
        folder.with(
                REFERENCE,
                program(
                        deep,
                        "char *volatile lost = malloc(9), a[3], c; sscanf(\"% x ab c\", \"%% %*s %[^]% ] %c\", a, &c); depth(n * 5000);"));

        assertThat(folder.generate().cases()).isEqualTo(2);
        assertThat(folder.warnings).isEmpty();
    }

    @Test
    void answersWrittenByOverrulingTheCheckFailVerify() throws IOException {
        folder.with(REFERENCE, program("", OVERFLOWS));

        folder.load().withSanitizers(false).generate(OptionalLong.empty(), folder);

        DoublingProblem.assertOnly(
                folder.verify(), Verification.Severity.ERROR, "solución.c:6:", "signed integer overflow");
    }

    @Test
    void hardenAddsNoAnswerFromARunWithAFault() throws IOException {
        var before = folder.with(REFERENCE, program("", OVERFLOWS))
                .with("submissions/wrong_answer/one.c", "#include <stdio.h>\nint main(void) { puts(\"1\"); }")
                .withCase("data/secret/1")
                .snapshot();
        var request = new Hardening.Request(List.of(), Duration.ofMinutes(2), 0, false, false);

        assertThatThrownBy(() -> folder.load().harden(request, folder)).hasMessageContaining("signed integer overflow");
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -lno-such-sanitizer | cannot be compiled with sanitizers
            -DEND=abort()       | could not run it to the end
            -DEND=flood()       | too much time or memory
            """)
    void aCheckThatCannotBeMadeIsToldAndIsNotTheReferencesFault(String flag, String words) throws IOException {
        var flood = "int flood(void) { static char a[1 << 20]; for (;;) fwrite(a, 1, sizeof a, stdout); }";
        folder.with("generators/input.spec", "N: {1}\n").with(REFERENCE, program(flood, "\n#ifdef END\nEND;\n#endif"));
        var table = Files.writeString(root.resolve("languages.yaml"), "c: {sanitize: [-w, '" + flag + "']}");

        var generation = folder.load()
                .buildingWith(() -> JudgeOptions.defaults().withLanguages(LanguageTable.read(table)))
                .generate(OptionalLong.empty(), folder);

        assertThat(generation.cases()).isEqualTo(1);
        assertThat(folder.warnings).singleElement().asString().contains("was not checked", words);
    }
}
