package dev.juez.checker;

import static dev.juez.checker.GradingFixture.verdictAndMessage;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.Progress;
import dev.juez.files.text.TextFiles;
import dev.juez.files.yaml.YamlValue;
import dev.juez.source.language.Language;
import dev.juez.source.language.LanguageCatalog;
import dev.juez.testing.Checkout;
import dev.juez.testing.Needs;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What every language must do in the sandbox, tried on the built-in ones and on the manual's Pascal. The program in a
 * language's {@code contract.yaml} reads {@code TASK A B}. Task 1 adds; 2 recurses A deep; 3 adds from {@code suma.in} to
 * {@code suma.out}, with noise on standard output; 4 fills A MiB; 5 crashes with the words under {@code crash}.
 */
class LanguageContractTest {
    private static YamlValue contract(String id) {
        // It is read from the checkout, since the jar leaves it out.
        return YamlValue.read(
                Checkout.path("source/src/main/resources/dev/juez/source/languages/" + id + "/contract.yaml"));
    }

    private static Stream<String> languages(boolean slow) {
        return LanguageCatalog.builtIn().all().stream()
                .filter(each -> !each.extensions().isEmpty())
                .map(Language::id)
                .filter(id -> contract(id).find("slow").isPresent() == slow);
    }

    static Stream<String> quickLanguages() {
        return languages(false);
    }

    static Stream<String> slowLanguages() {
        return languages(true);
    }

    /** The example in the manual that starts with this language. */
    static String documented(String row) {
        return Stream.of(TextFiles.read(Checkout.path("docs/reference/languages.md"))
                        .split("```(yaml)?\n", -1))
                .filter(block -> block.startsWith(row + ":"))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @MethodSource("quickLanguages")
    void aLanguageGetsEachVerdictRight(String id, @TempDir Path folder) {
        check(id, "", folder);
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("slowLanguages")
    void aLanguageWithSlowToolsGetsEachVerdictRight(String id, @TempDir Path folder) {
        check(id, "", folder);
    }

    @Tag("slow")
    @Test
    void csharpAlsoWorksUnderMono(@TempDir Path folder) {
        check("csharp", "csharp: {runtime: mono}", folder);
    }

    @Test
    void aUsersOwnPascalTakesThePlaceOfTheBuiltInOne(@TempDir Path folder) {
        check("pascal", documented("pascal"), folder);
    }

    private static void check(String id, String userLanguages, Path folder) {
        var contract = contract(id);
        var depth = contract.find("depth").map(YamlValue::text).orElse("1000000");
        Needs.programs(contract.get("needs").text());
        Isolation.probe(folder).obstacle().ifPresent(obstacle -> Needs.that(false, obstacle.toString()));
        var room = new GradingFixture(folder);
        var userFile = room.write("languages.yaml", userLanguages);
        var table = LanguageTable.read(userFile);
        var extension = LanguageCatalog.withUserFile(userFile)
                .withId(id)
                .orElseThrow()
                .extensions()
                .get(0);
        var testSet = GradingFixture.setOf(
                room.testCase("sum", "1 1 3\n", "4"),
                room.testCase("recursion", "2 " + depth + " 0\n", depth),
                room.testCase("files", "3 20 22\n", "42"),
                room.testCase("within-memory", "4 200 0\n", "200"),
                room.testCase("beyond-memory", "4 400 0\n", "400"),
                room.testCase("crash", "5 1 0\n", "0"));
        try (var judge = LocalJudge.open(
                room.options().withSandbox(Isolation.Policy.REQUIRED).withLanguages(table))) {
            var program = room.write(
                    "Ana María/tarea 1." + extension, contract.get("program").text());
            var entry = judge.judge(Submission.of(program), testSet, Progress.NONE);
            assertThat(entry.language()).isEqualTo(id);
            var verdicts =
                    entry.cases().stream().map(Report.CaseResult::verdict).toList();
            assertThat(verdicts)
                    .as("%s %s", verdictAndMessage(entry), entry.cases())
                    .containsExactly(Verdict.AC, Verdict.AC, Verdict.AC, Verdict.AC, Verdict.MLE, Verdict.RTE);
            assertThat(entry.cases().get(5).reason().message().toString())
                    .contains(contract.get("crash").text());

            var little = new Limits(GradingFixture.ROOMY.time(), 64L << 20, GradingFixture.ROOMY.outputBytes());
            var sum = GradingFixture.subtask("secret", 100, List.of(), room.testCase("sum", "1 1 3\n", "4"));
            assertThat(verdictAndMessage(judge.judge(
                            Submission.of(program), new TestSet("suma", little, List.of(sum)), Progress.NONE)))
                    .isEqualTo("AC");

            var broken = judge.judge(
                    Submission.of(room.write("roto." + extension, "esto ( no ] compila")), testSet, Progress.NONE);
            assertThat(broken.verdict()).isEqualTo(Verdict.CE);
            assertThat(verdictAndMessage(broken)).containsPattern("(?i)error|fatal|expected");
            assertThat(broken.compile().log()).contains("roto." + extension);
        }
    }
}
