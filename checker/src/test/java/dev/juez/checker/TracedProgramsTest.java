package dev.juez.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.source.trace.TracedSource;
import dev.juez.source.tree.TreeParser;
import dev.juez.testing.Needs;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TracedProgramsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '~', textBlock = """
        python § py § len = 3¶if-len < 4 <= max(len, 5) and "ab" != "c": print(4)
        javascript § js § const n = 3; if (!(-n >= 4) && n != null) console.log(Math.max(n, 4));
        java § java § class A { public static void main(String[] x) { Integer n = 3; Object o = 'c'; if (-n < 4 && o instanceof Character c && c == 'c' && !x.equals(o)) System.out.println(Math.max(n, 4)); } }
        """)
    void aTracedProgramPrintsTheSameAndReportsWhatItCompares(
            String language, String extension, String source, @TempDir Path folder) {
        Needs.programs(GradingFixture.TOOLS.get(extension));
        var fixture = new GradingFixture(folder);
        var traced = TreeParser.withLibrariesIn(folder, () -> TracedSource.of(source.replace('¶', '\n'), language));
        var output = folder.resolve("output");

        try (var judge = LocalJudge.open(fixture.options())) {
            var outcome = judge.build(Submission.of(fixture.write("a." + extension, traced.text())))
                    .run(fixture.write("input", ""), List.of(), output, GradingFixture.ROOMY);

            assertThat(output).hasContent("4");
            assertThat(outcome.errorOutput()).containsPattern("juez \\d+ -3(\\.0)? 4(\\.0)?\n");
        }
    }
}
