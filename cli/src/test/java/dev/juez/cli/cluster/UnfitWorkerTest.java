package dev.juez.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Verdict;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A worker's own fault costs no submission its grade. */
class UnfitWorkerTest extends InLab {
    private void assertHandsBack(Running unfit, Running grader, ProcessBuilder other, String why) throws IOException {
        assertThat(unfit.exit()).as(unfit.said()).isEqualTo(3);
        var fit = lab.start(other);

        assertThat(workers(grader.entries(0))).containsOnly(fit.name());
        assertThat(grader.entries(0)).allMatch(entry -> entry.verdict() == Verdict.AC);
        assertThat(List.of(unfit.said(), grader.said()))
                .allSatisfy(said -> assertThat(said).contains("has stopped, and its jobs go to others", why));
    }

    @ParameterizedTest
    @CsvSource({"9000000, 0", "0, 9000000"})
    void oneWhoseDiskFillsStops(int inputBlanks, int outputBlanks) throws IOException, InterruptedException {
        var small = lab.workerWith();
        small.command().addAll(0, Needs.disk(Path.of(small.environment().get("HOME"), "tmp"), "size=8m"));
        lab.write("doble/data/secret/1.in", "21\n" + " ".repeat(inputBlanks));
        lab.write("a.py", "print(' ' * " + outputBlanks + ", 42)\n");

        assertHandsBack(lab.start(small), lab.grade("doble", "a.py"), lab.workerWith(), "is full");
    }

    @Test
    void oneWhoseCompilerBreaksAfterWorkingStops() throws IOException {
        Needs.programs("gcc");
        var compiler = lab.write("tools/bin/cc", "#!/bin/sh\nexec gcc \"$@\"\n");
        assertThat(compiler.toFile().setExecutable(true)).isTrue();
        var row = "c: {compiler: " + compiler + ", compiler_reads: [/usr/bin, /usr/include, /usr/lib, /usr/libexec]}";
        var worker = lab.start(lab.workerWith(row));
        lab.write("before/right.c", "int main() { puts(\"42\"); }");
        lab.write("before/broken.c", "int main() { puts( }");
        assertThat(told(lab.grade("doble", "before").entries(0)))
                .containsExactly("broken.c CE compile-error", "right.c AC");

        Files.writeString(compiler, "#!/bin/sh\necho 'error: cc1 is gone' >&2\nexit 1\n");
        lab.write("after.c", "int main() { printf(\"42\"); }");

        assertHandsBack(worker, lab.grade("doble", "after.c"), lab.workerWith("c: {compiler: gcc}"), "cc1 is gone");
    }

    @Test
    void aProblemsOwnFaultStopsNoWorker() throws IOException {
        lab.write("doble/output_validator/check.py", "print(1 +)\n");
        lab.write("a.py", Lab.RIGHT);
        var worker = lab.worker();

        assertThat(told(lab.grade("doble", "a.py").entries(3))).containsExactly("a.py JE checker-build");
        assertThat(worker.process().isAlive()).isTrue();
    }
}
