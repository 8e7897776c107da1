package dev.juez.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.text.TextFiles;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cases that no limit suggests, and that only the reference's source does. */
class ReferenceGuidedCasesTest {
    private static final String SPEC = "a: 1..10^6, b: 1..10^6\n";

    @TempDir
    Path folder;

    private List<String> answers(String name, String reference) throws IOException {
        var problem = new ProblemFixture(folder)
                .with("generators/input.spec", SPEC)
                .with("generators/tests.yaml", "count: 18\ncompare: strict\n")
                .with("submissions/accepted/" + name, reference);
        problem.load().withSanitizers(false).generate(OptionalLong.empty(), problem);
        assertThat(problem.warnings).isEmpty();
        assertThat(problem.testSet().cases()).hasSize(18);
        return problem.testSet().cases().stream()
                .map(each -> TextFiles.read(each.answer()).strip())
                .toList();
    }

    @Test
    void anEqualityThatRandomInputsNeverMeetGetsACase() throws IOException {
        Needs.programs("gcc");
        var answers = answers("a.c", """
                #include <stdio.h>
                int main(void) {
                    long a, b, clockwise = 7, *none = 0;
                    if (scanf("%ld %ld", &a, &b) != 2 || none != NULL) return 1;
                    if (a > b) fflush(stdout);
                    if (a % 2 == b % 3) fflush(stdout);
                    puts(3 * a + clockwise == b + 54321 ? "rare" : "usual");
                }
                """);

        assertThat(answers).contains("rare");
    }

    @ParameterizedTest
    @Tag("slow")
    @CsvSource(delimiter = '§', quoteCharacter = '~', textBlock = """
        python3 § a.py § "Año"¶from __future__ import annotations¶a, b = map(int, input().split())¶print("rare" if not(a - b) % 99991 and 0 < b != a else "usual")
        g++ § a.cpp § #include <cstdio>¶constexpr int M = 1 < 2 ? 99991 : 0;¶int main() { int a, b; std::scanf("%d %d", &a, &b); std::puts((a - b) % M == 0 && a != b ? "rare" : "usual"); }
        """)
    void soItDoesInOtherLanguages(String tool, String name, String reference) throws IOException {
        Needs.programs(tool);

        assertThat(answers(name, reference.replace('¶', '\n'))).contains("rare");
    }
}
