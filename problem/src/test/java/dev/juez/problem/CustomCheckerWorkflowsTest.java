package dev.juez.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Submission;
import dev.juez.files.Progress;
import dev.juez.files.disk.FolderTrees;
import dev.juez.testing.Checkout;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A problem with many right answers: two numbers that add up to the input. */
class CustomCheckerWorkflowsTest {
    private Path root;

    @BeforeEach
    void writeProblem(@TempDir Path folder) throws IOException {
        Needs.programs("python3");
        root = folder.resolve("split");
        var manual = Files.readString(Checkout.path("docs/reference/checkers.md"));
        write("output_validator/check.py", manual.replaceFirst("(?s).*?```python\n(.*?)```.*", "$1"));
        write("statement/problem.en.md", "Split it.");
        write("generators/input.spec", "N: 2..5\n");
        write("generators/tests.yaml", "count: 2\n");
        write("submissions/accepted/a.py", "print(1, int(input()) - 1)");
        write("data/sample/1.in", "4\n");
        write("data/sample/1.ans", "2 2\n");
    }

    private Problem load() {
        return new ProblemFixture(root).load();
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        return Files.writeString(root.resolve(name), text);
    }

    private Optional<String> stress(String program) throws IOException {
        var request = new Stress.Request(
                Submission.of(write("submissions/mine.py", program)),
                Overrides.NONE,
                Duration.ofMinutes(2),
                0,
                0,
                Optional.empty(),
                false);
        return load().stress(request, Progress.NONE)
                .found()
                .map(found -> found.result().message().orElseThrow().toString());
    }

    private List<String> verify() {
        assertThat(load().generate(OptionalLong.empty(), Progress.NONE).faults())
                .isEmpty();
        return load().verify(Progress.NONE).findings().stream()
                .filter(finding ->
                        finding.code().startsWith("checker") || finding.severity() == Verification.Severity.ERROR)
                .map(finding -> finding.severity() + " " + finding.code())
                .distinct()
                .toList();
    }

    @Test
    void anotherRightAnswerIsNeverCalledWrongEvenBeforeThereIsACase() throws IOException {
        FolderTrees.delete(root.resolve("data"));

        assertThat(stress("print(int(input()) - 2, 2)")).isEmpty();
        assertThat(stress("n = int(input())\nprint(n // 2, n // 2)"))
                .get()
                .asString()
                .contains("1 + 1 is not 3");
    }

    @Test
    void hardenAddsNothingAgainstAnotherRightAnswer() throws IOException {
        assertThat(verify()).isEmpty();
        var other = write("other.py", "print(0, input())");

        var request = new Hardening.Request(List.of(other), Duration.ofMinutes(2), 0, false, true);

        assertThat(load().harden(request, Progress.NONE).added()).isEmpty();
    }

    @Test
    void verifyFindsACheckerThatCrashesOnJunkOrAcceptsIt() throws IOException {
        write("output_validator/check.py", "import sys\nsys.exit(42 if sum(map(int, input().split())) else 43)");
        write("generators/tests.yaml", "count: 1\n");

        assertThat(verify()).contains("ERROR checker-fails", "ERROR checker-accepts");
    }

    @Test
    void anInteractiveProblemIsGeneratedVerifiedAndStressed() throws IOException {
        FolderTrees.delete(root.resolve("data"));
        write("problem.yaml", "type: [scoring, interactive]\n");
        write("output_validator/check.py", """
                import sys
                n = open(sys.argv[1]).read().strip()
                print(n, flush=True)
                sys.exit(42 if sys.stdin.buffer.readline().split() == [b'1', b'%d' % (int(n) - 1)] else 43)
                """);

        assertThat(verify()).isEmpty();
        assertThat(stress("print(1, max(2, int(input()) - 1))")).isPresent();
    }
}
