package dev.juez.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Comparison.Convention;
import dev.juez.files.Progress;
import dev.juez.testing.Needs;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InteractiveTest {
    /** Asks for the double of the input, and then says goodbye. */
    private static final String ASKS = """
            import sys
            n = int(open(sys.argv[1]).read())
            print(n, flush=True)
            right = sys.stdin.readline().strip() == str(2 * n)
            print('bye' if right else -1, flush=True)
            exit(42 if right else 43)
            """;

    /** The judge builds a checker once for each path, so a test may write only one program at a path. */
    @AutoClose
    private static LocalJudge judge;

    private GradingFixture fixture;

    @BeforeAll
    static void openJudge(@TempDir Path folder) {
        judge = LocalJudge.open(new GradingFixture(folder).options());
    }

    @BeforeEach
    void createFixture(@TempDir Path folder) {
        Needs.programs("python3", "mkfifo");
        fixture = new GradingFixture(folder);
    }

    private Comparison.Checker tool(Convention convention, String name, String source) {
        return tool(convention, name, source, Duration.ofSeconds(3));
    }

    private Comparison.Checker tool(Convention convention, String name, String source, Duration timeLimit) {
        return new Comparison.Checker(
                convention,
                Code.of(fixture.write(name + "/tool.py", source)),
                List.of(),
                BigDecimal.ZERO,
                Comparison.Checker.USUAL_LIMITS.withTime(timeLimit));
    }

    private Verdict grade(Comparison rule, String program, LocalJudge localJudge) {
        var set = GradingFixture.setOf(fixture.testCase("1", "21\n", "").with(rule))
                .withLimits(Limits.DEFAULT.withTime(Duration.ofMillis(600)));
        var source = fixture.write("a.py", "import os, sys, time\n" + program.replace("; ", "\n") + "\n");
        return localJudge.judge(Submission.of(source), set, Progress.NONE).verdict();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            print(0, flush=True); sys.stdin.read() | WA
            print(0, flush=True); input(); input() | WA
            print(42, flush=True); sys.stdin.read() | AC
            """)
    void theProgramSeesTheEndWhenTheInteractorClosesItsOutput(String program, Verdict verdict) {
        var interactor = """
                import os, sys
                right = input() == '42'
                print('bye', flush=True)
                os.close(1)
                sys.stdin.read()
                os._exit(42 if right else 43)
                """;

        assertThat(grade(interactor, program)).isEqualTo(verdict);
    }

    private Verdict grade(String interactor, String program) {
        return grade(
                new Comparison.Interactive(tool(Convention.ICPC, "talk", interactor), Optional.empty()),
                program,
                judge);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            print(2 * int(input()), flush=True); assert input() == 'bye'  | AC
            print(2 * int(input()))                                       | AC
            print(1, flush=True); input(); assert input() == 'bye'        | WA
            while True: print(1, flush=True)                              | WA
            print(1, flush=True); os._exit(1)                             | WA
            pass                                                          | WA
            os._exit(1)                                                   | RTE
            print(2 * int(input()), flush=True); input(); exit(1)         | RTE
            print(2 * int(input()), flush=True); while True: pass         | TLE
            input(); input()                                              | TLE
            print(14 * os.path.getsize('suma.in'))                         | WA
            """)
    void theVerdictIsRightWhicheverSideEndsFirst(String program, Verdict expected) {
        assertThat(grade(ASKS, program)).isEqualTo(expected);
    }

    @Test
    void aThreadThatDiesAfterTheRejectionIsNoCrash() {
        var program = "print(1, flush=True); sys.stdin.read(); sys.exit('Exception in thread main')";

        assertThat(grade(ASKS, program)).isEqualTo(Verdict.WA);
    }

    @Test
    void aProgramThatAsksAndNeverReadsDoesNotLeaveTheInteractorHanging() {
        var answers = "import sys\nfor line in sys.stdin: print('true', flush=True)\nexit(43)";

        assertThat(grade(answers, "while True: print(1, flush=True)")).isEqualTo(Verdict.TLE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 / 0", "while True: pass"})
    void anInteractorsFaultIsNeverTheStudents(String interactor) {
        assertThat(grade(interactor, "print(2 * int(input()))")).isEqualTo(Verdict.JE);
    }

    @Test
    @Tag("slow")
    void aSlowInteractorDoesNotMakeTheProgramTooSlow() {
        var source = "import time\nwhile time.process_time() < 2.6: pass\n" + ASKS;
        // The program may wait for as long as the interactor's limit, which must be enough on a busy machine.
        var interactor = tool(Convention.ICPC, "talk", source, GradingFixture.ROOMY.time());

        assertThat(grade(new Comparison.Interactive(interactor, Optional.empty()), "print(2 * int(input()))", judge))
                .isEqualTo(Verdict.AC);
    }

    @ParameterizedTest
    @CsvSource({"IF_AVAILABLE,7,AC", "IF_AVAILABLE,8,WA", "OFF,7,AC", "OFF,8,WA"})
    void aCheckerJudgesWhatTestlibsInteractorWrote(Isolation.Policy sandbox, int printed, Verdict expected) {
        var interactor = tool(Convention.TESTLIB, "talk", "import sys\nopen(sys.argv[2], 'w').write(input())");
        var checker = tool(Convention.TESTLIB, "check", "import sys\nexit(open(sys.argv[2]).read() != '7')");

        var rule = new Comparison.Interactive(interactor, Optional.of(checker));
        try (var ownJudge = LocalJudge.open(fixture.options().withSandbox(sandbox))) {
            assertThat(grade(rule, "print(" + printed + ")", ownJudge)).isEqualTo(expected);
        }
    }
}
