package dev.juez.formats.omegaup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.Limits;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.Submission;
import dev.juez.files.Progress;
import dev.juez.formats.PackageFixture;
import dev.juez.formats.PackageFormats.ExportTarget;
import dev.juez.formats.PackageScorer;
import dev.juez.formats.PackageTestBase;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OmegaUpReaderTest extends PackageTestBase {
    private void cases() throws IOException {
        doubles(1, 2, "cases/easy.#.in", "cases/easy.#.out");
        doubles(3, 3, "cases/#.in", "cases/#.out");
    }

    @Test
    void aGroupEarnsItsWeightsOnlyIfNoCaseFailsNotEvenOneOfNoWeight() throws IOException {
        cases();
        assertThat(earns("2 * n * (n != 2)")).isEqualTo("33.3");
        assertThat(folder.testSet().limits()).isEqualTo(new Limits(Duration.ofSeconds(1), 32 << 20, 10240));
        assertThat(folder.warnings).singleElement().asString().contains("states no limits");

        folder.with("validator.class", "").with("settings.json", """
                {"cases": [{"name": "easy", "cases": [{"name": "easy.1", "weight": 1}, {"name": "easy.2", "weight": 0}]},
                           {"name": "3", "cases": [{"name": "3", "weight": 9}]}]}""");
        assertThat(earns("2 * n * (n != 2)")).isEqualTo("90");

        folder.with("testplan", "# weights\r\neasy.1 1\r\neasy.2\t0 \r\n3 3.0");
        assertThat(earns("2 * n * (n != 2)")).isEqualTo("75");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\n\t\"Limits\": {\n\t\t\"TimeLimit\": \"1.5s\",\"MemoryLimit\":\"64MiB\", \"OverallWallTimeLimit\": \"1m30s\"}, \"a\": \"\\/\"}",
                "{\"Limits\": {\"TimeLimit\": 1.5, \"MemoryLimit\": 67108864, \"OverallWallTimeLimit\": 90}}",
                "{\"limits\": {\"TimeLimit\": 1500, \"MemoryLimit\": 67108864, \"OverallWallTimeLimit\": 90000}}"
            })
    void limitsAreReadInEachSpelling(String settings) throws IOException {
        cases();
        var set = folder.with("settings.json", settings).testSet();

        assertThat(set.limits()).isEqualTo(new Limits(Duration.ofMillis(1500), 64 << 20, 10240));
        assertThat(set.setup().totalTime()).contains(Duration.ofSeconds(90));
    }

    @Test
    void aValidatorsPartsAreSummedOrTheLeastCounts() throws IOException {
        cases();
        folder.with(
                        "validator.py3",
                        "import sys\nprint(0.5 if sys.argv[1] == 'easy.1' else int(input() == open('data.out').read().strip()))")
                .with("testplan", "easy.1 20\neasy.2 20\n3 60\n");
        assertThat(earns("2 * n")).isEqualTo("90");
        assertThat(earns("2 * n * (n != 2)")).isEqualTo("60");

        folder.with("settings.json", "{\"Validator\": {\"Name\": \"custom\", \"GroupScorePolicy\": \"min\"}}");
        assertThat(earns("2 * n")).isEqualTo("80");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 65533, 65535, 65536, 140000})
    void inputsLoseTheirTrailingBlanksAsOnUpload(int length) throws IOException {
        var word = "a".repeat(length);
        folder.with("cases/a.1.in", word + "   b \t\r\n \nc  ").with("cases/a.1.out", "");

        assertThat(folder.testSet().cases().get(0).input()).content().isEqualTo(word + "   b\n\nc\n");
    }

    @Test
    void missingAnswersComeFromTheSolutionAndExamplesAreKeptButNotJudged() throws IOException {
        folder.with("cases/a.1.in", "4\n")
                .with("solutions/solution.py", "print(2 * int(input()))")
                .with("statements/es.markdown", "Dobla.\n\n||input\n1\n||output\n2\n||description\nEs 1 + 1.\n||end\n");
        assertThat(earns("8")).isEqualTo("100");

        var files = PackageScorer.filesIn(scorer.export(folder.root, ExportTarget.ICPC, new PackageFixture(top)));
        assertThat(files).containsEntry("data/sample/1.ans", "2\n");
        assertThat(files.get("statement/problem.es.md")).contains("Es 1 + 1.").doesNotContain("||");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            interactive/sum.idl | x                                      | libinteractive
            settings.json       | {"Validator": {"Name": "custom"}}      | validator.cpp
            settings.json       | {"Validator": {"Name": "fuzzy"}}       | fuzzy
            settings.json       | {"Limits": {"TimeLimit": "soon"}}      | soon
            settings.json       | {"misc": {"languages": "karel"}}       | karel
            testplan            | easy.1 5                               | `3` has no line
            testplan            | gone 5                                 | cases/gone.in
            validator.cpp       | #include "testlib.h"                   | MikeMirzayanov
            """)
    void whatCannotBeHonouredIsRefusedByName(String file, String text, String words) throws IOException {
        cases();
        folder.with(file, text);

        assertRefused(words);
    }

    @Test
    void aValidatorsErrorIsReportedUnderItsOwnName() throws IOException {
        cases();
        var set = folder.with("validator.py", "print(1 +)").testSet();
        var program = Files.writeString(top.resolve("ana.py"), "print(2)");

        try (var judge = LocalJudge.open(JudgeOptions.defaults())) {
            assertThat(judge.judge(Submission.of(program), set, Progress.NONE).message())
                    .get()
                    .asString()
                    .contains("validator.py:1")
                    .doesNotContain("ana");
        }
    }

    @Test
    void aWeighedCaseThatIsMissingIsRefusedAndAListOfOtherCasesIsTold() throws IOException {
        doubles(1, 1, "cases/a.#.in", "cases/a.#.out");
        folder.with("settings.json", "{\"Cases\": [{\"Cases\": [{\"Name\": \"a.1\"}, {\"Name\": \"b.1\"}]}]}");
        assertRefused("cases/b.1.in");

        folder.with("settings.json", "{\"Cases\": [{\"Cases\": [{\"Name\": \"b.1\"}]}]}")
                .testSet();
        assertThat(folder.warnings).anyMatch(text -> text.contains("weights are not used"));
    }
}
