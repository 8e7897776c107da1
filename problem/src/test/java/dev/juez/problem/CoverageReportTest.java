package dev.juez.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.TestSet;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.problem.settings.TestSetSettings;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a set covers, why each case is there, and the keys of {@code tests.yaml} that bound a set. */
class CoverageReportTest {
    private static final String RECIPE = "generators/tests.yaml";
    private static final String REFERENCE = "reference: builtin:getlucky\n";
    private static final String OVERLAPPING = """
            count: 12
            subtasks:
              - {name: low, points: 20, where: m <= 500}
              - {name: few, points: 20, where: n <= 3}
              - {name: all, points: 60}
            """;

    private ProblemFixture folder;

    @BeforeEach
    void makeProblem(@TempDir Path temporary) throws IOException {
        folder = new ProblemFixture(temporary.resolve("wheel"))
                .with("generators/input.spec", "m: 1..1000, f: 0..m-1, k: 0..50, n: 0..50\n");
    }

    private void addCase(String name, String input, String answer) throws IOException {
        folder.with(name + ".in", input + "\n").with(name + ".out", answer + "\n");
    }

    private static List<String> missed(Account.Part part) {
        return part.limits().stream()
                .filter(limit -> !limit.reached())
                .map(limit -> limit.subject() + " " + limit.value() + " "
                        + limit.nearest().orElseThrow())
                .toList();
    }

    @Test
    void aSetFromElsewhereIsAccountedForWithoutItsSamples() throws IOException {
        addCase("data/sample/1", "1000 999 50 50", "7");
        addCase("data/secret/1", "1 0 0 0", "NO");
        addCase("data/secret/2", "900 5 50 50", "NO");
        addCase("data/secret/10", "900 5 50 50\r", "NO");
        addCase("data/secret/3", "8 7 1 1", "NO");
        addCase("data/secret/4", "9 7 1 1", "YES");

        var account = folder.validate().account().orElseThrow();

        var part = account.parts().get(0);
        assertThat(missed(part)).containsExactly("m 1000 900", "f 999 7");
        assertThat(part.answers()).isEqualTo(new Account.Answers(2, Optional.of("NO"), 3));
        assertThat(part.isLopsided()).isTrue();
        assertThat(account.duplicates()).containsExactly(List.of("data/secret/2.in", "data/secret/10.in"));
    }

    @Test
    void copiesAndARepeatedSampleAreNoDuplicatesAndBothCommandsAgree() throws IOException {
        folder.with(RECIPE, REFERENCE + OVERLAPPING)
                .with("data/sample/1.in", "77 5 7 2\n")
                .with("data/secret/01-low/mine.in", "77 5 7 2\n");

        var account = folder.generate().account();

        assertThat(folder.root.resolve("data/secret/02-few/copy-of-mine.in")).exists();
        assertThat(account.duplicates()).isEmpty();
        assertSameAsValidateGives(account);
        folder.with("data/secret/01-low/again.in", "77 5 7 2\n");
        assertThat(folder.previewGenerate().account().duplicates())
                .containsExactly(List.of("data/secret/01-low/again.in", "data/secret/01-low/mine.in"));
    }

    private void assertSameAsValidateGives(Account account) {
        assertThat(folder.validate().account().orElseThrow())
                .usingRecursiveComparison()
                .ignoringFields("parts.answers.commonest")
                .isEqualTo(account);
    }

    @Test
    void anEditedCaseLosesItsReasonAndWhatItCovered() throws IOException {
        folder.with(
                RECIPE, REFERENCE + "count: 0\ncases: [{name: top, where: m == 1000}, {name: one, where: m == 1}]\n");
        assertThat(missed(folder.generate().account().parts().get(0))).noneMatch(limit -> limit.startsWith("m "));
        folder.with("data/secret/001-top.in", "2 0 0 0\n");

        assertThat(folder.validate().valid())
                .extracting(valid -> valid.why().orElseThrow().spanish())
                .containsExactly("añadido o editado a mano, no por `generate`", "pedido, con `m == 1`");
        var generation = folder.generate();
        assertThat(generation.cases()).isEqualTo(2);
        assertThat(missed(generation.account().parts().get(0))).contains("m 1000 2");
        assertSameAsValidateGives(generation.account());
    }

    @Test
    void aCountOfZeroLeavesOnlyTheAuthorsCases() throws IOException {
        folder.with(RECIPE, REFERENCE + "count: 0\n");
        assertThatThrownBy(folder::generate).hasMessageContaining("no secret case");

        folder.with("data/secret/mine.in", "12 3 5 4\n").generate();

        assertThat(folder.testSet().cases()).extracting(TestSet.Case::name).containsExactly("secret/mine");
    }

    @Test
    void aSetKeepsToItsSizeAndHashTablesAreAttackedOnlyOnRequest() throws IOException {
        Needs.programs("gcc");
        folder.with("generators/input.spec", "N: 1..20000\na: N of 1..10^9\n")
                .with("submissions/accepted/n.c", "#include <stdio.h>\nint main(void) { putchar(getchar()); }\n")
                .with(RECIPE, "count: 30\nmax_size: 1\n")
                .generate();

        assertThat(folder.testSet().cases().stream()
                        .mapToLong(each -> each.input().toFile().length())
                        .sum())
                .isBetween(100_000L, 1L << 20);
        assertThat(folder.warnings).noneMatch(warning -> warning.contains("`max_size` of"));
        var problem = new ProblemFolder(folder.root);
        assertThat(TestSetSettings.read(problem).plan(0).antiHash()).isFalse();
        folder.with(RECIPE, "anti_hash: true\n");
        assertThat(TestSetSettings.read(problem).plan(0).antiHash()).isTrue();

        folder.with(RECIPE, "count: 0\nmax_size: 1\n");
        for (int i = 0; i < 6; i++) {
            folder.with("data/secret/big" + i + ".in", "20000\n" + "100000000 ".repeat(19_999) + (i + 1) + "\n");
        }
        folder.generate();
        assertThat(folder.warnings).anyMatch(warning -> warning.contains("2 MiB, more than its `max_size` of 1"));
    }
}
