package dev.juez.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Await;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No result is lost or counted twice when a worker, the broker or the grader goes away. */
class FailureRecoveryTest extends ClusterTestBase {
    @ParameterizedTest
    @ValueSource(strings = {"KILL", "TERM"})
    void theJobOfAWorkerThatIsEndedGoesToAnother(String signal) throws IOException {
        var first = cluster.worker();
        var grader = cluster.grade(
                "double", cluster.write("held.py", TestCluster.HELD).toString());
        first.awaitHolding();
        var second = cluster.worker();

        first.signal(signal);
        first.exit();

        var entries = cluster.finish(grader);
        assertThat(summaries(entries)).containsExactly("held.py AC");
        assertThat(workers(entries)).containsExactly(second.name());
        assertThat(grader.output()).doesNotContain("has stopped");
    }

    @Test
    void aFrozenWorkerLosesItsJobAndComesBackWhenItThaws() throws IOException {
        cluster.write("class/a.py", TestCluster.HELD);
        var frozen = cluster.worker();
        var grader = cluster.grade("double", "class");
        frozen.awaitHolding().signal("STOP");
        var other = cluster.worker().awaitHolding();

        frozen.release();
        frozen.signal("CONT");
        frozen.awaitOutput("the broker is back");

        assertThat(workers(cluster.finish(grader))).containsExactly(other.name());
        other.kill();
        assertThat(workers(cluster.finish(cluster.grade("double", "class")))).containsExactly(frozen.name());
    }

    @Test
    void aJobThatOutlastsTheBrokersConsumerTimeoutIsFinishedByTheRunThatBeganIt() throws IOException {
        cluster.broker.setConsumerTimeout(Duration.ofSeconds(2));
        try {
            var worker = cluster.worker();
            var grader = cluster.grade(
                    "double", cluster.write("held.py", TestCluster.HELD).toString());
            var firstRun = worker.awaitHolding().held();

            Await.until("the broker times out twice", () -> worker.output().split("consumer_timeout", -1).length > 2);

            assertThat(worker.held()).isEqualTo(firstRun);
            assertThat(summaries(cluster.finish(grader))).containsExactly("held.py AC");
        } finally {
            cluster.broker.setConsumerTimeout(Duration.ofMinutes(30));
        }
    }

    @Test
    void gradingOutlastsTheBrokersRestartUnlessItsPatienceEnds() throws IOException {
        cluster.write("class/a.py", TestCluster.HELD);
        cluster.write("class/b.py", TestCluster.WRONG);
        var worker = cluster.worker();
        var patient = cluster.grade("double", "class");
        worker.awaitHolding();
        var hasty = cluster.grade(
                "double",
                cluster.write("c.c", "int main() {}").toString(),
                cluster.judgeOptions(),
                Duration.ofSeconds(4));

        cluster.broker.kill();
        patient.awaitOutput("the connection was lost");
        assertThat(summaries(hasty.entries())).singleElement().isIn("c.c JE no-broker", "c.c JE no-worker");
        cluster.broker.restartIfKilled();

        assertThat(summaries(cluster.finish(patient))).containsExactly("a.py AC", "b.py WA wrong-token");
        assertThat(patient.output()).contains("the broker is back");
    }

    @Test
    void aKilledGraderGoesOnWhereItWasAndLeavesNoQueue() throws IOException {
        cluster.write("class/a.py", TestCluster.RIGHT);
        cluster.write("class/b.c", "int main() { puts(\"42\"); }");
        var first = cluster.worker();
        var killed = cluster.start(cluster.jvm(
                "teacher",
                RunningGrader.class,
                cluster.broker.address(),
                cluster.path("teacher/cache"),
                cluster.path("double"),
                cluster.path("class")));
        var checkpoint = cluster.path("teacher/cache/unfinished").toFile();
        Await.until(
                killed,
                () -> checkpoint.exists() && Stream.of(checkpoint.listFiles()).anyMatch(file -> file.length() > 0));
        assertThat(cluster.broker.queues()).anyMatch(queue -> queue.startsWith("juez.jobs."));

        killed.kill();

        // The first worker is still there, and must not keep the queues alive.
        Await.until(
                "only the worker's inbox is left", () -> cluster.broker.queues().size() == 1);
        first.kill();
        Needs.programs("gcc");
        var second = cluster.start(cluster.workerWith("c: {compiler: gcc}"));
        var entries =
                cluster.grade("double", "class").awaitOutput("was cut short").entries();
        assertThat(summaries(entries)).containsExactly("a.py AC", "b.c AC");
        assertThat(workers(entries).get(0)).isEqualTo(first.name());
        assertThat(second.graded()).isOne();
        assertThat(checkpoint.list()).isEmpty();
        assertThat(cluster.broker.queues()).singleElement().asString().startsWith("juez.inbox.");
    }

    @Test
    void aJobThatKeepsKillingWorkersEndsAsJudgeErrorAndSparesTheRest() throws IOException {
        cluster.write("class/deadly.py", TestCluster.HELD);
        cluster.write("class/fine.py", TestCluster.RIGHT);
        var grader = cluster.grade("double", "class");

        for (int deaths = 0; deaths < 4; deaths++) {
            cluster.worker().awaitHolding().kill();
        }
        cluster.worker();

        assertThat(summaries(grader.entries())).containsExactly("deadly.py JE kills-workers", "fine.py AC");
    }

    @Test
    void anAbandonedJobEndsAtItsNextCase() throws IOException {
        cluster.write("double/data/secret/2.in", "4\n");
        cluster.write("double/data/secret/2.ans", "8\n");
        var command = cluster.workerWith();
        // With a processor to spare, the next case is already waiting.
        command.command().add(1, "-XX:ActiveProcessorCount=1");
        var worker = cluster.start(command);
        var gone = cluster.grade(
                "double", cluster.write("held.py", TestCluster.HELD).toString());
        worker.awaitHolding();
        gone.close();
        var next =
                cluster.grade("double", cluster.write("a.py", TestCluster.RIGHT).toString());

        worker.release();

        assertThat(summaries(next.entries())).containsExactly("a.py AC");
        assertThat(worker.graded()).isOne();
    }
}
