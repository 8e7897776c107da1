package dev.juez.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.juez.checker.Comparison;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.files.BadInputException;
import dev.juez.files.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlatformImportTest {

    @TempDir
    Path folder;

    private TestSet read(Path path) {
        return ProblemPackage.load(path).testSet(FixedJudgeProvider.DEFAULT, Progress.NONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4          | Sum: 4      | AC
            4          | 1 + 3 = 4   | WA
            * 4        | 1 + 3 = 4   | AC
            4          | 4.0         | WA
            2.5        | 2.50001     | AC
            es par     | 4 ES, PAR.  | AC
            par        | impar       | WA
            "a b"      | a  b        | WA
            *"a b"     | say a b     | AC
            /^a[\\d]+/i | A\\d       | AC
            /\\d/      | 4           | WA
            """)
    void theFormOfAVplOutputChoosesTheComparison(String expected, String printed, Verdict verdict) throws IOException {
        var only = read(Files.writeString(folder.resolve("a.cases"), "case=a\noutput=" + expected))
                .cases()
                .get(0);
        var output = Files.writeString(folder.resolve("out"), printed + "\n");
        assertEquals(
                verdict,
                Comparison.rule(only.comparison(), only.answer(), output).verdict());
    }

    @Test
    void anImportedFolderKeepsTheRulesAndTheReductions() throws IOException {
        var file = Files.writeString(folder.resolve("a.cases"), """
                case=a
                fail message=null
                program arguments=1 "b c"
                output=007
                output=" x\t"
                output=""
                output=" "
                output="“é”\u00A0\\ #: \n\n"
                grade reduction=80%
                case=b
                expected exit code=3
                """);
        ProblemPackage.load(file).importTo(folder.resolve("new"), FixedJudgeProvider.DEFAULT, Progress.NONE);
        var original = read(file);
        var imported = read(folder.resolve("new"));
        assertEquals(
                original.cases().stream().map(TestSet.Case::comparison).toList(),
                imported.cases().stream().map(TestSet.Case::comparison).toList());
        assertEquals(List.of("1", "b c"), imported.cases().get(0).arguments());
        for (var set : List.of(original, imported)) {
            assertEquals(
                    List.of(2, 5, 0),
                    List.of(
                            score(set, Verdict.WA, Verdict.AC),
                            score(set, Verdict.AC, Verdict.WA),
                            score(set, Verdict.WA, Verdict.WA)));
        }
    }

    @Test
    void aClassroomTestKeepsTheSpacesOfItsInputAndItsPattern() throws IOException {
        var file = Files.writeString(folder.resolve("autograding.json"), """
                {"tests": [{"setup": "g++ a.cpp", "run": "./a.out", "input": " 1\\n", "output": " \\\\d", "comparison": "regex"}]}
                """);
        var only = read(file).cases().get(0);
        assertEquals(" 1\n", Files.readString(only.input()));
        var output = folder.resolve("out");
        assertEquals(
                Verdict.AC,
                Comparison.rule(only.comparison(), only.answer(), Files.writeString(output, "a 1"))
                        .verdict());
        assertEquals(
                Verdict.WA,
                Comparison.rule(only.comparison(), only.answer(), Files.writeString(output, "a1"))
                        .verdict());
    }

    private static int score(TestSet set, Verdict... verdicts) {
        return set.score(Stream.of(verdicts)
                        .map(verdict -> Report.CaseResult.notRun("", verdict, Reason.of("wrong-output")))
                        .toList())
                .orElseThrow()
                .intValueExact();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"pytest", "make test", "./test.sh", "python3 test_sum.py", "python3 a.py | sort", "./a.out"})
    void aCommandThatDoesMoreThanRunTheProgramIsRefused(String command) throws IOException {
        var file = Files.writeString(
                folder.resolve("autograding.json"), "{\"tests\": [{\n\"run\": \"" + command + "\"}]}");
        var refusal = assertThrows(BadInputException.class, () -> read(file));
        assertEquals("github.command", refusal.reason().key());
        assertEquals(2, refusal.place().orElseThrow().line());
    }
}
