package dev.juez.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.LanguageTable;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Which worker gets which job. */
class JobDistributionTest extends ClusterTestBase {
    @Test
    void twoTeachersShareWorkersAndEachGetsHerOwnResults() throws IOException {
        cluster.write("other/data/secret/1.in", "21\n");
        cluster.write("other/data/secret/1.ans", "22\n");
        cluster.write("class/a.py", TestCluster.RIGHT);
        cluster.write("class/b.py", TestCluster.WRONG);
        var one = cluster.grade("double", "class");
        var other = cluster.grade("other", "class");

        var worker = cluster.worker();

        assertThat(summaries(one.entries())).containsExactly("a.py AC", "b.py WA wrong-token");
        assertThat(summaries(other.entries())).containsExactly("a.py WA wrong-token", "b.py AC");
        assertThat(worker.graded()).isEqualTo(4);
    }

    @Test
    void aJobWaitsForAWorkerWithItsLanguageOrIsGivenUp() throws IOException {
        Needs.programs("gcc");
        cluster.write("class/a.py", TestCluster.RIGHT);
        cluster.write("class/b.c", "int main() { puts(\"42\"); }");
        var without = cluster.worker();
        var patient = cluster.grade("double", "class");
        without.awaitOutput("graded");
        var hasty = cluster.grade("double", "class/b.c", cluster.judgeOptions(), Duration.ofSeconds(1));

        assertThat(summaries(hasty.entries())).containsExactly("b.c JE no-worker");
        patient.awaitOutput("1 submission is waiting for a worker that has c.");
        var with = cluster.start(cluster.workerWith("c: {compiler: gcc}"));

        assertThat(workers(patient.entries())).containsExactly(without.name(), with.name());
    }

    @Test
    void machinesThatDifferArePointedOut() throws IOException {
        cluster.write("class/a.py", TestCluster.HELD);
        cluster.write("class/b.py", TestCluster.HELD + "# another\n");
        var slow = cluster.workerWith("python: {version: [-c, 'print(\"Python 2.8\")']}");
        // The interpreter takes several times as long over the sum by which a machine is timed.
        slow.command().add(1, "-XX:CompileCommand=exclude,*MachineProbe::fixedComputation");
        var odd = cluster.start(slow);
        var usual = cluster.worker();
        var grader = cluster.grade("double", "class");
        odd.awaitHolding();
        usual.awaitHolding();

        assertThat(workers(cluster.finish(grader))).containsExactlyInAnyOrder(odd.name(), usual.name());
        assertThat(grader.output())
                .containsPattern(odd.name() + " is [\\d.]+ times as slow as " + usual.name())
                .contains("workers differ in python", odd.name() + " has `Python 2.8`");
    }

    @Test
    void onlyAWorkerWithTheTeachersRulesGradesHerPrograms() throws IOException {
        var rules = "python: {time_factor: 3}";
        var usual = cluster.worker();
        var grader = cluster.grade(
                "double",
                cluster.write("a.py", TestCluster.RIGHT).toString(),
                cluster.judgeOptions().withLanguages(LanguageTable.read(cluster.write("mine.yaml", rules))),
                TestCluster.PATIENCE);

        usual.awaitOutput("other rules for python");
        grader.awaitOutput("compiles or times python by other rules");
        var alike = cluster.start(cluster.workerWith(rules));

        assertThat(workers(grader.entries())).containsExactly(alike.name());
    }

    @Test
    void jobsThatNobodyCanTakeHoldUpNoOthers() throws IOException {
        for (int i = 0; i < 2100; i++) {
            cluster.write("class/" + i + ".js", "console.log(42)");
        }
        cluster.write("class/last.py", TestCluster.RIGHT);
        var grader = cluster.grade("double", "class");

        assertThat(cluster.worker().awaitOutput("graded").graded()).isOne();
        assertThat(grader.isDone()).isFalse();
    }
}
