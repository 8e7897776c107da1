package dev.juez.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolversTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            bolita,   2/4/1/6/3/2,                     4
            bolita,   1/1/6,                           1
            cruise,   4 3 3/2 4/3 1/4 2/1 3/L L R,     4
            cruise,   1 1 5/1 1/R,                     1
            getlucky, 12 3 5 4,                        11
            getlucky, 10 7 4 2,                        5
            getlucky, 88 0 88 100,                     0
            """)
    void solverAndBruteForceGiveTheKnownAnswer(String problem, String lines, String answer) throws IOException {
        String input = lines.replace('/', '\n') + "\n";

        assertThat(SolverRunner.answer(problem, input)).isEqualTo(answer + "\n");
        assertThat(BruteForceSolvers.answer(problem, input)).isEqualTo(answer + "\n");
    }

    @ParameterizedTest
    @MethodSource("dev.juez.reference.Solvers#names")
    void solverAndBruteForceAgreeWithTheProblemsSamples(String problem) throws IOException {
        List<Path> inputs;
        try (var files = Files.list(Checkout.path("cases/" + problem + "/data/sample"))) {
            inputs = files.filter(file -> file.toString().endsWith(".in")).toList();
        }

        assertThat(inputs).isNotEmpty().allSatisfy(file -> {
            String input = Files.readString(file);
            String answer = Files.readString(Path.of(file.toString().replaceFirst("in$", "ans")));
            assertThat(SolverRunner.answer(problem, input)).isEqualTo(answer);
            assertThat(BruteForceSolvers.answer(problem, input)).isEqualTo(answer);
        });
    }

    @Test
    void namesAreListedInOrderAndNoOtherIsKnown() {
        assertThat(Solvers.names()).isSorted().contains("bolita", "cruise", "getlucky");
        assertThat(Solvers.named("crucero")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"12 3 5 4", "12 3 5 4\r\n", " 12\t3  5 4 \n\n"})
    void spacingDoesNotMatter(String input) throws IOException {
        assertThat(SolverRunner.answer("getlucky", input)).isEqualTo("11\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "12 3 5\n", "12 3 five 4\n", "12 3 5 4294967300\n"})
    void anInputThatCannotBeReadGetsNoAnswer(String input) {
        assertThatThrownBy(() -> SolverRunner.answer("getlucky", input)).isInstanceOf(IOException.class);
    }
}
