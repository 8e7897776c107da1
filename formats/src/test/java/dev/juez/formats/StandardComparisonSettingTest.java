package dev.juez.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.Comparison;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.files.Content;
import dev.juez.formats.PackageFormats.ExportTarget;
import dev.juez.formats.settings.ComparisonSetting;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which problems get juez's own rule, and that an export carries it. */
class StandardComparisonSettingTest extends PackageTestBase {
    private static final Comparison.Standard CASE_COUNTS =
            new Comparison.Standard(true, Comparison.Spacing.IGNORED, Optional.empty(), false);

    private List<Comparison> rules() {
        return folder.testSet().cases().stream()
                .map(TestSet.Case::comparison)
                .distinct()
                .toList();
    }

    @Test
    void aBareFolderInfersItAndAnotherJudgesPackageDoesNot() throws IOException {
        folder.with("1.in", "hola\n").with("1.ans", "HOLA\n");
        assertThat(rules()).containsExactly(Comparison.Lenient.over(CASE_COUNTS));

        folder.with("data/secret/1.in", "hola\n").with("data/secret/1.ans", "HOLA\n");
        assertThat(rules()).containsExactly(Comparison.Lenient.over(CASE_COUNTS));

        folder.with("problem.yaml", "limits: {time_limit: 1}\n");
        assertThat(rules()).containsExactly(CASE_COUNTS);

        folder.with("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 1}\n");
        assertThat(rules()).containsExactly(new Comparison.Tokens(false, Optional.empty(), true));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tolerance=0.01",
                "case_sensitive",
                "exact",
                "lines",
                "columns",
                "lenient,tolerance=0.01",
                "yes_no,tolerance=0.01"
            })
    void compareAppliesToCasesThatWereNeverGenerated(String words) throws IOException {
        folder.with("data/secret/1.in", "1\n").with("data/secret/1.ans", "1\n");
        folder.with("generators/tests.yaml", "compare: [" + words.replaceAll("(\\w+)=(.*)", "{$1: $2}") + "]\n");
        var ungenerated = rules();

        folder.with(
                "data/secret/test_group.yaml",
                "output_validator_args: "
                        + String.join(" ", ComparisonSetting.parse(words).flags()));

        assertThat(ungenerated).isEqualTo(rules());
    }

    @Test
    void compareReplacesTheFlagsThatWereGeneratedButNotTheAuthors() throws IOException {
        var flags = "output_validator_args: [\"case_sensitive\"]\n";
        folder.with("data/secret/1.in", "1\n")
                .with("data/secret/1.ans", "1\n")
                .with("data/secret/test_group.yaml", flags);
        folder.with("generators/tests.yaml", "compare: lines\n");
        assertThat(rules()).containsExactly(CASE_COUNTS);

        folder.with(
                "generators/generated.yaml",
                "files:\n  - {path: data/secret/test_group.yaml, sha256: " + Content.sha256(flags) + "}\n");
        assertThat(rules())
                .containsExactly(new Comparison.Standard(false, Comparison.Spacing.LINES, Optional.empty(), false));
    }

    @ParameterizedTest
    @CsvSource({"tolerance=1e6, 1e-6", "relative_tolerance=1, 1e-6", "absolute_tolerance=5E+4, 5e-4"})
    void aHugeToleranceIsRefused(String typed, String meant) {
        assertThatThrownBy(() -> ComparisonSetting.parse(typed)).hasMessageContaining("Did you mean " + meant);
    }

    @Test
    void domjudgeFindsTheFlagsInProblemYaml() throws IOException {
        folder.with("1.in", "1 3\n").with("1.ans", "0.3333\n").with("judging.yaml", "compare: {tolerance: 1e-4}\n");

        var exported = scorer.export(folder.root, ExportTarget.ICPC_LEGACY, new PackageFixture(top));

        try (var zip = FileSystems.newFileSystem(exported)) {
            assertThat(zip.getPath("problem.yaml")).content().contains("validator_flags: \"float_tolerance 0.0001\"");
        }
    }

    @Test
    void anExportedCheckerRulesAsJuezDoes() throws IOException {
        var alike = List.of(
                List.of("\n", " ", "\n ", " \n", "\n\n"),
                List.of("0.00", "-0.00", "0.001", "0"),
                List.of("100", "101", "100.0", "100.4"),
                List.of("1.5", "1.504", "1.50", "+1.5"),
                List.of("ñ", "n\u0303", "Ñ", "n"),
                List.of(",", ",", ".", "-"));
        var random = new Random(3);
        var judging = new StringBuilder("cases:\n");
        var rules = List.of("tokens", "case_sensitive", "lines", "columns", "{tolerance: 0.01}");
        for (int number = 100; number < 300; number++) {
            var answer = new StringBuilder();
            var output = new StringBuilder();
            for (int i = 0; i < 4; i++) {
                var choices = alike.get(random.nextInt(alike.size()));
                answer.append(choices.get(0));
                output.append(choices.get(random.nextInt(3) == 0 ? random.nextInt(choices.size()) : 0));
            }
            folder.with(number + ".in", number + "\n" + output).with(number + ".ans", answer + "\n");
            judging.append("  '%d': {compare: %s}\n".formatted(number, rules.get(number % rules.size())));
        }
        folder.with("judging.yaml", judging.toString());
        var source =
                "#include <stdio.h>\nint main() { int c; while (getchar() != 10); while ((c = getchar()) != EOF) putchar(c); }";
        var echo = Submission.of(Files.writeString(top.resolve("echo.c"), source));

        var verdicts = scorer.verdicts(folder.root, echo);

        assertThat(Collections.frequency(verdicts, Verdict.AC)).isBetween(60, 160);
        assertThat(scorer.verdicts(scorer.export(folder.root, ExportTarget.CMS, new PackageFixture(top)), echo))
                .isEqualTo(verdicts);
    }
}
