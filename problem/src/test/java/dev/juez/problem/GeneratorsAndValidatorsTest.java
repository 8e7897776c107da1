package dev.juez.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.juez.checker.Limits;
import dev.juez.files.BadInputException;
import dev.juez.files.text.TextFiles;
import dev.juez.testing.Checkout;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Generator programs and validators, with and without a spec. */
class GeneratorsAndValidatorsTest {
    private static final String SPEC = "generators/input.spec";
    private static final String RECIPE = "generators/tests.yaml";
    private static final String HEAD = "reference: builtin:getlucky\ncount: 0\n";
    private static final String ODD_ONLY = """
            #include <stdio.h>
            int main(void) {
                int m;
                if (scanf("%d", &m) == 1 && m % 2) return 42;
                puts("m is even");
                return 43;
            }
            """;

    private ProblemFixture folder;

    @BeforeEach
    void makeProblem(@TempDir Path temporary) throws IOException {
        Needs.programs("python3", "gcc");
        folder = new ProblemFixture(temporary.resolve("wheel"))
                .with(SPEC, "m: 1..1000, f: 0..10^10, k: 0..50, n: 0..50\n");
    }

    private String read(String path) {
        return TextFiles.read(folder.root.resolve(path));
    }

    @Test
    void aProgramsCasesAreFiledByWhatTheyMeetAndKeepTheirSeeds() throws IOException {
        folder.with("generators/echo.py", "import sys\nprint(sys.argv[1], sys.argv[2], 0, 0, end='')\n")
                .with("submissions/accepted/first.py", "print(input().split()[0])\n");
        var recipe = """
                count: 0
                subtasks: [{name: small, points: 30, where: m <= 10}, {name: all, points: 70}]
                cases:
                  - {name: big, run: "echo.py 900 {seed}", count: 2}
                  - {name: little, run: "echo.py 7 {seed}"}
                """;

        folder.with(RECIPE, recipe).generate();

        var little = read("data/secret/01-small/001-little.in");
        assertThat(little).matches("7 \\d+ 0 0\n");
        assertThat(read("data/secret/02-all/002-big-2.ans")).isEqualTo("900\n");
        assertThat(read("data/secret/02-all/002-big-2.in")).isNotEqualTo(read("data/secret/02-all/001-big-1.in"));
        assertThat(folder.validate().valid().get(0).why().orElseThrow().english())
                .isEqualTo("printed by `echo.py " + little.replace(" 0 0\n", "") + "`");

        folder.with(RECIPE, recipe.replace("count: 2", "count: 1").replace("7 {seed}\"", "7 {seed}\", count: 2"));
        folder.generate();
        assertThat(read("data/secret/01-small/001-little-1.in")).isEqualTo(little);
        folder.load().generate(OptionalLong.of(1), folder);
        assertThat(read("data/secret/01-small/001-little-1.in")).isNotEqualTo(little);
    }

    @Test
    void withNoSpecArgumentsArriveWholeAndNoShellReadsThem() throws IOException {
        Files.delete(folder.root.resolve(SPEC));
        folder.with("generators/args.c", "#include <stdio.h>\nint main(int n, char **v) { while (*++v) puts(*v); }\n")
                .with("submissions/accepted/lines.py", "print(len(open(0).readlines()))\n")
                .with("problem.yaml", "problem_format_version: 2025-09\n")
                .with("data/secret/mine.in", "anything\n")
                .with(RECIPE, "cases:\n  - name: odd\n    run: args.c \"it's  two\" '' a='b c' $HOME * > x\\y\n");

        var generation = folder.generate();

        assertThat(read("data/secret/001-odd.in")).isEqualTo("it's  two\n\na=b c\n$HOME\n*\n>\nx\\y\n");
        assertThat(generation.account().parts())
                .singleElement()
                .matches(part -> part.limits().isEmpty() && part.answers().different() == 2);
        assertThat(folder.warnings).anyMatch(warning -> warning.contains("nothing checks its inputs"));
        assertThat(folder.validate().checked()).isFalse();
        assertThat(folder.testSet().limits()).isEqualTo(Limits.DEFAULT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            run: gne.py                | print(1)                                   | Did you mean `gen.py`?
            run: gen.py                | print(1                                    | does not compile
            run: gen.py 5              | print(1 // 0)                              | tests.yaml:5: `gen.py 5` failed
            run: gen.py                | pass                                       | printed nothing
            run: gen.py                | import time; print(1, int(time.time()), 0, 0) | something else when it was run again
            run: gen.py 'a             | print(1)                                   | every quote is closed
            run: gen.py;count: 2       | print(1)                                   | the same case 2 times
            run: gen.py;where: m == 1  | print(1)                                   | not both
            """)
    void aBrokenGeneratorIsExplainedAndNothingIsWritten(String keys, String program, String explanation)
            throws IOException {
        var before = folder.with(RECIPE, HEAD + "cases:\n  - name: x\n    " + keys.replace(";", "\n    ") + "\n")
                .with("generators/gen.py", program + "\n")
                .snapshot();

        assertThatThrownBy(folder::generate)
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(explanation);
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({"1001, .in:1:1: m is 1001", "2, m is even"})
    void anInvalidOutputIsSavedForTheAuthor(int m, String explanation) throws IOException {
        folder.with(RECIPE, HEAD + "cases: [{name: x, run: gen.py}]\n")
                .with("generators/gen.py", "print(" + m + ", 0, 4, 9)\n")
                .with("input_validators/odd.c", ODD_ONLY);

        var failure = catchThrowableOfType(BadInputException.class, folder::generate);

        assertThat(failure).hasMessageContainingAll("`gen.py` printed an invalid input", explanation);
        var saved = Path.of(failure.getMessage().lines().toList().get(1).replaceFirst("\\.in:.*", ".in"));
        assertThat(saved).hasContent(m + " 0 4 9\n");
        Files.delete(saved);
    }

    @Test
    void theManualsGeneratorMeetsItsLooseSpec() throws IOException {
        var manual = TextFiles.read(Checkout.path("docs/reference/problem-folder.md"));
        folder.with("generators/spiral.py", manual.replaceFirst("(?s).*```python\n(.*?)```.*", "$1"))
                .with(
                        SPEC,
                        manual.replaceFirst("(?s).*set `count: 0`:\n\n(.*?\n)\n.*", "$1")
                                .replaceAll("(?m)^ {4}", ""))
                .with("submissions/accepted/n.py", "print(input())\n")
                .with(RECIPE, "count: 0\ncases:\n  - name: spiral\n    run: spiral.py 1000 {seed}\n    count: 2\n");

        assertThat(folder.generate().cases()).isEqualTo(2);
    }

    @Test
    void aRejectedCandidateIsLeftOutButARejectedCaseOfTheAuthorsIsAFault() throws IOException {
        folder.with(SPEC, "m: 1..1000, f: 0..m-1, k: 0..50, n: 0..50\n")
                .with(RECIPE, HEAD.replace("0", "8"))
                .with("input_validators/odd/odd.c", ODD_ONLY)
                .with("input_validators/README.md", "Notes\n")
                .with("input_validators/format.ctd", "INT(1, 9)\n");

        assertThat(folder.generate().rejected()).isPositive();

        assertThat(folder.testSet().cases())
                .hasSize(8)
                .allMatch(each -> TextFiles.read(each.input()).matches("(?s)\\d*[13579] .*"));
        assertThat(folder.warnings).singleElement().asString().contains("format.ctd is not run");
        folder.with("data/secret/mine.in", "2 0 0 0\n");
        assertThat(folder.generate().faults())
                .singleElement()
                .asString()
                .contains("mine.in: input_validators/odd rejects this input, saying:\n  m is even");
    }

    @Test
    void aValidatorThatRejectsEverythingIsNamed() throws IOException {
        folder.with(SPEC, "m: 1..1, f: 0..0, k: 0..1, n: 0..1\n")
                .with(RECIPE, HEAD.replace("0", "2"))
                .with("input_validators/no.c", "int main(void) { return 43; }\n");

        assertThatThrownBy(folder::generate).hasMessageContaining("input_validators/no.c rejects this input.");
    }

    @Test
    void aPackageWithNoSpecIsHeldToAssertionsWithItsGroupsArguments() throws IOException {
        Files.delete(folder.root.resolve(SPEC));
        folder.with("input_validators/cap.py", "import sys\nassert int(input()) <= int(sys.argv[1]), 'too large'\n")
                .with("data/secret/test_group.yaml", "input_validator_args: ['5']\n")
                .with("data/secret/low/test_group.yaml", "input_validator_args: {cap: ['0']}\n")
                .withCase("data/secret/high/1")
                .withCase("data/secret/low/1");

        var validation = folder.validate();

        assertThat(validation.valid()).hasSize(1);
        assertThat(validation.faults()).singleElement().asString().contains("low/1.in", "AssertionError: too large");
    }

    @Test
    void aValidatorOverItsLimitsIsAtFaultAndTheInputIsNot() throws IOException {
        folder.with("input_validators/greedy.py", "bytearray(1 << 50)\n").with("data/secret/1.in", "1 0 0 0\n");

        assertThatThrownBy(folder::validate).hasMessageContainingAll("greedy.py", "gave no verdict", "memory");
    }

    @Test
    void aSpecThatWentMissingDoesNotTakeTheAutomaticCasesWithIt() throws IOException {
        folder.with(SPEC, "m: 1..2, f: 0..m-1, k: 0..1, n: 0..1\n")
                .with(RECIPE, "reference: builtin:getlucky\n")
                .with("data/secret/mine.in", "2 0 0 0\n")
                .generate();
        Files.delete(folder.root.resolve(SPEC));

        assertThatThrownBy(folder::generate).hasMessageContaining("write `count: 0`");
        assertThat(folder.with(RECIPE, HEAD).generate().cases()).isEqualTo(1);
    }
}
