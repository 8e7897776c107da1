package dev.juez.problem.mutate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.text.TextFiles;
import dev.juez.testing.Checkout;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompiledMutantsTest {
    @TempDir
    private Path folder;

    private String run(List<String> command, String input) throws IOException, InterruptedException {
        var process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectInput(Files.writeString(folder.resolve("input"), input).toFile())
                .redirectErrorStream(true)
                .start();
        var output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    @ParameterizedTest
    @CsvSource({
        "c, bolita/submissions/accepted/table.c, gcc -fsyntax-only",
        "cpp, getlucky/submissions/accepted/long_long.cpp, g++ -fsyntax-only -Werror=format",
        "java, cruise/submissions/accepted/Main.java, javac -J-XX:TieredStopAtLevel=1",
        "java, getlucky/submissions/accepted/Main.java, javac -J-XX:TieredStopAtLevel=1",
        "python, cruise/submissions/accepted/tail_and_cycle.py, python3 -m py_compile"
    })
    void everyMutantCompiles(String language, String file, String compiler) throws IOException, InterruptedException {
        var command = new ArrayList<>(List.of(compiler.split(" ", -1)));
        Needs.programs(command.get(0));
        var mutants = Mutants.of(language, TextFiles.read(Checkout.path("cases/" + file)));
        assertThat(mutants).isNotEmpty();

        for (int index = 0; index < mutants.size(); index++) {
            var name = "Main" + index + file.substring(file.lastIndexOf('.'));
            Files.writeString(folder.resolve(name), mutants.get(index).text().replace("Main", "Main" + index));
            command.add(name);
        }

        run(command, "");
    }

    @Test
    void aNarrowedProgramFailsOnlyByOverflow() throws IOException, InterruptedException {
        Needs.programs("gcc");
        var source = """
                #include <stdio.h>
                typedef long long ll;
                ll twice(ll x) { return 2 * x; }
                int main(void) {
                    ll x;
                    ll y;
                    scanf("%lld %lld", &x, &y);
                    printf("%lld\\n", twice(x) - y);
                }
                """;
        var narrowed = Mutants.of("c", source).stream()
                .filter(mutant -> mutant.kind().key().startsWith("mutant.narrow"))
                .toList();
        assertThat(narrowed).hasSize(5);

        for (var mutant : narrowed) {
            Files.writeString(folder.resolve("a.c"), mutant.text());
            run(List.of("gcc", "-Werror=format", "a.c", "-o", "a"), "");
            var program = List.of(folder.resolve("a").toString());
            assertThat(run(program, "-7 -3")).isEqualTo("-11\n");
            assertThat(run(program, "9000000000 5000000000")).isNotEqualTo("13000000000\n");
        }
    }
}
