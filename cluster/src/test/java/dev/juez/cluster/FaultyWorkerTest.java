package dev.juez.cluster;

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
class FaultyWorkerTest extends ClusterTestBase {
    private void assertHandsBack(ChildProcess faulty, RunningGrader grader, ProcessBuilder other, String why)
            throws IOException {
        assertThat(faulty.exit()).as(faulty.output()).isEqualTo(3);
        var healthy = cluster.start(other);

        assertThat(workers(grader.entries())).containsOnly(healthy.name());
        assertThat(grader.entries()).allMatch(entry -> entry.verdict() == Verdict.AC);
        assertThat(List.of(faulty.output(), grader.output()))
                .allSatisfy(output -> assertThat(output).contains("has stopped, and its jobs go to others", why));
    }

    @ParameterizedTest
    @CsvSource({"9000000, 0", "0, 9000000"})
    void oneWhoseDiskFillsStops(int inputBlanks, int outputBlanks) throws IOException, InterruptedException {
        var small = cluster.workerWith();
        small.command()
                .addAll(0, Needs.smallDiskPrefix(Path.of(small.environment().get("HOME"), "tmp"), "size=8m"));
        cluster.write("double/data/secret/1.in", "21\n" + " ".repeat(inputBlanks));
        cluster.write("a.py", "print(' ' * " + outputBlanks + ", 42)\n");

        assertHandsBack(cluster.start(small), cluster.grade("double", "a.py"), cluster.workerWith(), "is full");
    }

    @Test
    void aWorkerStopsIfItsCompilerBreaks() throws IOException {
        Needs.programs("gcc");
        var compiler = cluster.write("tools/bin/cc", "#!/bin/sh\nexec gcc \"$@\"\n");
        assertThat(compiler.toFile().setExecutable(true)).isTrue();
        var row = "c: {compiler: " + compiler + ", compiler_reads: [/usr/bin, /usr/include, /usr/lib, /usr/libexec]}";
        var worker = cluster.start(cluster.workerWith(row));
        cluster.write("before/right.c", "int main() { puts(\"42\"); }");
        cluster.write("before/broken.c", "int main() { puts( }");
        assertThat(summaries(cluster.grade("double", "before").entries()))
                .containsExactly("broken.c CE compile-error", "right.c AC");

        Files.writeString(compiler, "#!/bin/sh\necho 'error: cc1 is gone' >&2\nexit 1\n");
        cluster.write("after.c", "int main() { printf(\"42\"); }");

        assertHandsBack(
                worker, cluster.grade("double", "after.c"), cluster.workerWith("c: {compiler: gcc}"), "cc1 is gone");
    }

    @Test
    void aProblemsOwnFaultStopsNoWorker() throws IOException {
        cluster.write("double/output_validator/check.py", "print(1 +)\n");
        cluster.write("a.py", TestCluster.RIGHT);
        var worker = cluster.worker();

        assertThat(summaries(cluster.grade("double", "a.py").entries())).containsExactly("a.py JE checker-build");
        assertThat(worker.process().isAlive()).isTrue();
    }
}
