package dev.juez.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.Content;
import dev.juez.testing.Needs;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LenientJudgingTest {
    private static final Comparison.Lenient LENIENT = Comparison.Lenient.over(Comparison.Standard.PLAIN);
    private static final String TALKS = "printf 'Número: '; read n; echo \"El doble de $n es $((2 * n))\"";

    private GradingFixture fixture;

    @BeforeEach
    void begin(@TempDir Path folder) {
        Needs.programs("sh");
        fixture = new GradingFixture(folder);
    }

    private TestSet doubles(Comparison rule) {
        return GradingFixture.setOf(IntStream.rangeClosed(3, 6)
                .mapToObj(n -> fixture.testCase("" + n, n + "\n", 2 * n + "\n").with(rule))
                .toArray(TestSet.Case[]::new));
    }

    @Test
    void aProgramWithPromptsPassesAlsoFromTheCacheAndUnderFailFast() {
        var program = fixture.script("talks", TALKS);
        var options = fixture.options()
                .withFailFast(true)
                .withCache(Optional.of(fixture.folder().resolve("cache")));

        for (boolean cached : List.of(false, true)) {
            var entry = fixture.grade(program, doubles(LENIENT), options);

            assertThat(entry.verdict()).isEqualTo(Verdict.AC);
            assertThat(entry.cases().get(0).cached()).isEqualTo(cached);
            assertThat(entry.cases().get(0).takenAsAnswer()).containsExactly(new Report.TextPart(25, 26));
        }
    }

    @Test
    void anOutputTooLongToKeepIsStillRead() {
        var program = fixture.script(
                "long", "i=0; while [ $i -lt 1500 ]; do echo 'Bienvenido a mi programa'; i=$((i+1)); done; " + TALKS);

        assertThat(fixture.grade(program, doubles(LENIENT)).verdict()).isEqualTo(Verdict.AC);
    }

    @Test
    void aWrongAnswerIsNamedWithoutItsLabels() {
        var entry = fixture.grade(fixture.script("off", TALKS.replace("2 * n", "2 * n + 1")), doubles(LENIENT));

        assertThat(entry.message().orElseThrow()).hasToString("line 1: expected 6, found 7");
    }

    @Test
    void oneInputIsJudgedByWhatTheExamplesTeach() {
        var examples =
                List.of(new Comparison.Lenient.Example("1\n", "2\n"), new Comparison.Lenient.Example("4\n", "8\n"));
        var rule = new Comparison.Lenient(Comparison.Standard.PLAIN, List.of(), examples);
        var source = fixture.script("talks", TALKS.replace("es $((2 * n))", "es $((2 * n)), en base 10"));

        try (var judge = LocalJudge.open(fixture.options())) {
            var program = judge.build(Submission.of(source));

            assertThat(program.judge(Content.of("7\n"), Content.of("14\n"), rule, GradingFixture.ROOMY)
                            .verdict())
                    .isEqualTo(Verdict.AC);
            assertThat(program.judge(Content.of("7\n"), Content.of("10\n"), rule, GradingFixture.ROOMY)
                            .verdict())
                    .isEqualTo(Verdict.WA);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            other | 2 1 | Son 2 y 1 | AC
            other | 2 1 | Son 2 y 2 | WA
            text | es par | El 8 ES  PAR. | AC
            text | par | es impar | WA
            text | 7 | Total: 7. | AC
            text | 7 | -7 17 7.5 | WA
            regex | ^Total: \\d+$ | Total: 12 | AC
            regex | (a+)+b | aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa | WA
            """)
    void aCaseMayListWhatItAccepts(String kind, String listed, String printed, Verdict verdict) {
        var rule = new Comparison.Listed(
                LENIENT,
                kind.equals("other") ? List.of(listed) : List.of(),
                kind.equals("text") ? List.of(listed) : List.of(),
                kind.equals("regex") ? List.of(listed) : List.of());
        var set = GradingFixture.setOf(fixture.testCase("1", "3\n", "1 2\n").with(rule));

        assertThat(fixture.grade(fixture.script("says", "echo '" + printed + "'"), set)
                        .verdict())
                .isEqualTo(verdict);
    }
}
