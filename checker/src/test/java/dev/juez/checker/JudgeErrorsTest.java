package dev.juez.checker;

import static dev.juez.checker.GradingFixture.verdictAndMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.BadInputException;
import dev.juez.files.Progress;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is no program, and what is the judge's fault, never becomes a score. */
class JudgeErrorsTest {
    private GradingFixture fixture;

    @BeforeEach
    void createFixture(@TempDir Path folder) {
        fixture = new GradingFixture(folder);
    }

    private static void assertUnscored(Report.Entry entry, String start, String part) {
        assertThat(verdictAndMessage(entry)).startsWith(start).contains(part);
        assertThat(entry.score()).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "tarea.pdf, %PDF-1.7, a document",
        "tarea.cpp, {\\rtf1 int main, not plain text",
        "tarea.rar, Rar!, an archive",
        "tarea.xyz, begin end., '.c, .cpp, .java, .py'",
        "tarea, '', '.c, .cpp, .java, .py'"
    })
    void whatIsNoProgramIsNotGraded(String name, String content, String reason) {
        assertUnscored(fixture.grade(fixture.write(name, content)), "NOT_GRADED", reason);
    }

    @Test
    void aBinaryForAnotherSystemOrAVanishedOrHugeFileIsNotGraded() {
        var forVax = HexFormat.of().parseHex("7f454c4602010100000000000000000002004b00");
        assertUnscored(fixture.grade(fixture.write("a.out", forVax)), "NOT_GRADED", "another system");
        assertUnscored(fixture.grade(fixture.folder().resolve("gone.py")), "NOT_GRADED", "gone.py does not exist");
        assertUnscored(fixture.grade(fixture.write("big.c", " ".repeat(5 << 20))), "NOT_GRADED", "too large");
    }

    @Test
    void aReadyBinaryIsGradedThoughItLostItsPermission() throws IOException {
        Needs.that(Files.exists(Path.of("/bin/cat")), "there is no /bin/cat");
        var copy = fixture.write("a.out", Files.readAllBytes(Path.of("/bin/cat")));
        assertThat(verdictAndMessage(fixture.grade(copy, GradingFixture.setOf(fixture.testCase("1", "4", "4")))))
                .isEqualTo("AC");
    }

    @ParameterizedTest
    @CsvSource({"a.c, apt install gcc", "a.cpp, apt install g++", "A.java, jdk", "a.py, apt install python3"})
    void aMissingCompilerIsAJudgeErrorWithItsRemedy(String name, String remedy) {
        var bare = fixture.options().withSearchPath(List.of());
        assertUnscored(fixture.grade(fixture.write(name, "x"), fixture.sum(), bare), "JE", remedy);
    }

    @Test
    void aBrokenCompilerIsNeverTheStudentsFault() {
        var compiler = fixture.script("bin/gcc", "echo 'fatal error: cannot execute cc1' >&2; exit 1");
        assertThat(compiler.toFile().setExecutable(true)).isTrue();
        var options = fixture.options().withSearchPath(List.of(compiler.getParent()));
        assertUnscored(fixture.grade(fixture.write("a.c", "int main() {}"), fixture.sum(), options), "JE", "cc1");
    }

    @Test
    void aMissingInterpreterIsAJudgeError() {
        assertUnscored(fixture.grade(fixture.write("a.rb", "#!/no/such/ruby\nputs 4\n")), "JE", "/no/such/ruby");
    }

    @Test
    void aMissingAnswerLeavesNoScoreThoughAnEarlierCaseFailed() throws IOException {
        var testSet = GradingFixture.setOf(fixture.testCase("1", "a", "5"), fixture.testCase("2", "b", "4"));
        Files.delete(testSet.cases().get(1).answer());
        var entry = fixture.grade(fixture.script("program", "echo 4"), testSet);
        assertUnscored(entry, "JE", "2.ans is missing");
        assertThat(entry.firstFailure().orElseThrow().name()).isEqualTo("2");
    }

    @Test
    void aFullDiskIsNeverTheStudentsFault() throws Exception {
        var command = new ArrayList<>(Needs.smallDiskPrefix(fixture.scratch(), "size=1m"));
        fixture.script("in/program", "head -c 2000000 /dev/zero");
        command.addAll(GraderProcess.command(fixture));
        var grader = new ProcessBuilder(command).start();
        assertThat(new String(grader.getInputStream().readAllBytes(), UTF_8))
                .startsWith("program JE")
                .contains("is full");
        assertThat(grader.waitFor()).isZero();
    }

    @Test
    void aProblemsOwnProgramRunsWithArgumentsOrSaysWhyNot() {
        Needs.programs("python3");
        var source = fixture.write(
                "gen.py", "import sys\nprint(input(), sys.argv[1:])\nprint('oh', file=sys.stderr)\nexit(42)");
        var output = fixture.folder().resolve("output");
        try (var judge = LocalJudge.open(fixture.options())) {
            var outcome = judge.build(Submission.of(source))
                    .run(
                            fixture.write("input", "hi\n"),
                            List.of("a b", "$HOME", "it's \"x\""),
                            output,
                            GradingFixture.ROOMY);
            assertThat(output).hasContent("hi ['a b', '$HOME', 'it\\'s \"x\"']");
            assertThat(outcome.exitCode()).hasValue(42);
            assertThat(outcome.failure().orElseThrow()).hasToString("it ended with exit code 42 instead of 0 (oh)");
            assertThatThrownBy(() -> judge.build(Submission.of(fixture.write("bad.py", "print("))))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContainingAll("does not compile", "bad.py:1: SyntaxError");
        }
    }

    @Test
    void aClosedJudgeGivesNoVerdict() {
        var judge = LocalJudge.open(fixture.options());
        judge.close();
        var submission = Submission.of(fixture.script("program", "echo 4"));
        assertThatThrownBy(() -> judge.judge(submission, fixture.sum(), Progress.NONE))
                .isInstanceOf(CancellationException.class);
    }
}
