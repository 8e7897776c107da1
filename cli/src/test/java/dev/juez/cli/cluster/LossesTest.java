package dev.juez.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Await;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing is lost and nothing counts twice, whoever goes away. */
class LossesTest extends InLab {
    @ParameterizedTest
    @ValueSource(strings = {"KILL", "TERM"})
    void theJobOfAWorkerThatIsEndedGoesToAnother(String signal) throws IOException {
        var first = lab.worker();
        var grader = lab.grade("doble", lab.write("held.py", Lab.HELD).toString());
        first.awaitHolding();
        var second = lab.worker();

        first.signal(signal);
        first.exit();

        var entries = lab.finish(grader);
        assertThat(told(entries)).containsExactly("held.py AC");
        assertThat(workers(entries)).containsExactly(second.name());
        assertThat(grader.said()).doesNotContain("has stopped");
    }

    @Test
    void aFrozenWorkerLosesItsJobAndComesBackWhenItThaws() throws IOException {
        lab.write("class/a.py", Lab.HELD);
        var frozen = lab.worker();
        var grader = lab.grade("doble", "class");
        frozen.awaitHolding().signal("STOP");
        var other = lab.worker().awaitHolding();

        frozen.release();
        frozen.signal("CONT");
        frozen.awaitSaying("the broker is back");

        assertThat(workers(lab.finish(grader))).containsExactly(other.name());
        other.kill();
        assertThat(workers(lab.finish(lab.grade("doble", "class")))).containsExactly(frozen.name());
    }

    @Test
    void aJobThatOutlastsTheBrokersConsumerTimeoutIsFinishedByTheRunThatBeganIt() throws IOException {
        lab.broker.setConsumerTimeout(Duration.ofSeconds(2));
        try {
            var worker = lab.worker();
            var grader = lab.grade("doble", lab.write("held.py", Lab.HELD).toString());
            var firstRun = worker.awaitHolding().held();

            Await.until("the broker times out twice", () -> worker.said().split("consumer_timeout", -1).length > 2);

            assertThat(worker.held()).isEqualTo(firstRun);
            assertThat(told(lab.finish(grader))).containsExactly("held.py AC");
        } finally {
            lab.broker.setConsumerTimeout(Duration.ofMinutes(30));
        }
    }

    @Test
    void gradingOutlastsTheBrokersRestartUnlessItsPatienceEnds() throws IOException {
        lab.write("class/a.py", Lab.HELD);
        lab.write("class/b.py", Lab.WRONG);
        var worker = lab.worker();
        var patient = lab.grade("doble", "class");
        worker.awaitHolding();
        var hasty = lab.grade("doble", lab.write("c.c", "int main() {}").toString(), "--give-up", "4");
        hasty.awaitSaying("through the broker");

        lab.broker.kill();
        patient.awaitSaying("the connection was lost");
        assertThat(told(hasty.entries(3))).singleElement().isIn("c.c JE no-broker", "c.c JE no-worker");
        lab.broker.revive();

        assertThat(told(lab.finish(patient))).containsExactly("a.py AC", "b.py WA wrong-token");
        assertThat(patient.said()).contains("the broker is back");
    }

    @Test
    void aKilledGraderGoesOnWhereItWasAndLeavesNoQueue() throws IOException {
        lab.write("class/a.py", Lab.RIGHT);
        lab.write("class/b.c", "int main() { puts(\"42\"); }");
        var first = lab.worker();
        var killed = lab.grade("doble", "class");
        var notes = lab.path("teacher/.cache/juez/unfinished").toFile();
        Await.until(killed, () -> notes.exists() && Stream.of(notes.listFiles()).anyMatch(note -> note.length() > 0));
        assertThat(lab.broker.queues()).anyMatch(queue -> queue.startsWith("juez.jobs."));

        killed.kill();

        // The first worker is still there, and must not keep the queues alive.
        Await.until("only the worker's inbox is left", () -> lab.broker.queues().size() == 1);
        first.kill();
        Needs.programs("gcc");
        var second = lab.start(lab.workerWith("c: {compiler: gcc}"));
        var entries = lab.grade("doble", "class").awaitSaying("was cut short").entries(0);
        assertThat(told(entries)).containsExactly("a.py AC", "b.c AC");
        assertThat(workers(entries).get(0)).isEqualTo(first.name());
        assertThat(second.graded()).isOne();
        assertThat(notes.list()).isEmpty();
        assertThat(lab.broker.queues()).singleElement().asString().startsWith("juez.inbox.");
    }

    @Test
    void aJobThatKeepsKillingWorkersEndsAsJudgeErrorAndSparesTheRest() throws IOException {
        lab.write("class/deadly.py", Lab.HELD);
        lab.write("class/fine.py", Lab.RIGHT);
        var grader = lab.grade("doble", "class");

        for (int deaths = 0; deaths < 4; deaths++) {
            lab.worker().awaitHolding().kill();
        }
        lab.worker();

        assertThat(told(grader.entries(3))).containsExactly("deadly.py JE kills-workers", "fine.py AC");
    }

    @Test
    void anAbandonedJobEndsAtItsNextCase() throws IOException {
        lab.write("doble/data/secret/2.in", "4\n");
        lab.write("doble/data/secret/2.ans", "8\n");
        var command = lab.workerWith();
        // With a processor to spare, the next case is already waiting.
        command.command().add(1, "-XX:ActiveProcessorCount=1");
        var worker = lab.start(command);
        var gone = lab.grade("doble", lab.write("held.py", Lab.HELD).toString());
        worker.awaitHolding();
        gone.signal("TERM");
        gone.exit();
        var next = lab.grade("doble", lab.write("a.py", Lab.RIGHT).toString()).awaitSaying("through the broker");

        worker.release();

        assertThat(told(next.entries(0))).containsExactly("a.py AC");
        assertThat(worker.graded()).isOne();
    }
}
