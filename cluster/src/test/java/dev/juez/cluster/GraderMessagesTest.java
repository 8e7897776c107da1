package dev.juez.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.checker.remote.RemoteSubmission;
import dev.juez.cluster.protocol.ClusterMessage;
import dev.juez.cluster.protocol.WireProtocol;
import dev.juez.cluster.protocol.WorkerInfo;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

/** How a grader handles the messages that it receives, with the test playing the worker. */
class GraderMessagesTest extends ClusterTestBase {
    private static ClusterMessage.JobDone done(
            ClusterMessage.Job job, String worker, String caseName, Verdict verdict) {
        var cases = List.of(Report.CaseResult.notRun(caseName, verdict, null));
        return new ClusterMessage.JobDone(
                job.number(),
                new WorkerInfo(worker, 1, Map.of()),
                new RemoteSubmission.Outcome(verdict, null, null, cases, null));
    }

    @Test
    void onlyTheFirstResultOfAJobCounts() throws IOException, TimeoutException {
        cluster.write("class/a.py", TestCluster.RIGHT);
        cluster.write("class/b.py", TestCluster.WRONG);
        var grader = cluster.grade("double", "class");
        try (var worker = new FakePeer(cluster.broker)) {
            worker.takeJobs();
            var one = worker.await(ClusterMessage.Job.class);
            var other = worker.await(ClusterMessage.Job.class);

            worker.send(one.sender(), done(one.message(), "first", "secret/1", Verdict.AC));
            worker.send(one.sender(), done(one.message(), "first", "secret/1", Verdict.AC));
            worker.send(one.sender(), done(one.message(), "late", "secret/1", Verdict.WA));
            worker.send(one.sender(), done(other.message(), "second", "secret/1", Verdict.AC));

            assertThat(summaries(grader.entries())).containsExactly("a.py AC", "b.py AC");
            assertThat(workers(grader.entries())).containsExactlyInAnyOrder("first", "second");
        }
    }

    @Test
    void aMalformedMessageIsIgnoredAndAResultForOtherCasesIsNoGrade() throws IOException, TimeoutException {
        var grader =
                cluster.grade("double", cluster.write("a.py", TestCluster.RIGHT).toString());
        try (var worker = new FakePeer(cluster.broker)) {
            worker.takeJobs();
            var job = worker.await(ClusterMessage.Job.class);
            var hollow = Map.of(
                    "number", job.message().number(), "machine", new WorkerInfo("w", 1, Map.of()), "outcome", Map.of());

            for (var kind : ClusterMessage.class.getPermittedSubclasses()) {
                for (var body : List.of(new byte[] {1}, WireProtocol.pack(Map.of()), WireProtocol.pack(hollow))) {
                    worker.send("", job.sender(), WireProtocol.typeName(kind), body);
                }
            }
            worker.send(
                    job.sender(),
                    new ClusterMessage.ChunkRequest(job.message().work().code(), -1));
            worker.send(
                    job.sender(),
                    new ClusterMessage.ChunkRequest(job.message().work().code(), Long.MAX_VALUE));
            WireProtocol.send(worker.channel, "", job.sender(), worker.nextVersionProperties(), new byte[0]);
            worker.send(job.sender(), done(job.message(), "w", "another", Verdict.AC));

            assertThat(summaries(grader.entries())).containsExactly("a.py JE bad-result");
            assertThat(grader.output())
                    .contains("a worker speaks version " + (WireProtocol.VERSION + 1))
                    .doesNotContain("lost");
        }
    }

    @Test
    void anUnreadableMessageAboutAJobEndsThatJobWithNoGrade() throws IOException, TimeoutException {
        var grader =
                cluster.grade("double", cluster.write("a.py", TestCluster.RIGHT).toString());
        try (var worker = new FakePeer(cluster.broker)) {
            worker.takeJobs();
            var job = worker.await(ClusterMessage.Job.class);

            worker.sendUnreadable(job.sender(), "Done", job.message().number());

            assertThat(summaries(grader.entries())).containsExactly("a.py JE bad-result");
        }
    }

    @Test
    void aCaseThatIsEditedWhileItsJobWaitsIsServedAsItWas() throws IOException {
        var grader =
                cluster.grade("double", cluster.write("a.py", TestCluster.RIGHT).toString());
        grader.awaitOutput("waiting for a worker");

        cluster.write("double/data/secret/1.ans", "43\n");
        cluster.write("a.py", TestCluster.WRONG);
        cluster.worker();

        assertThat(summaries(grader.entries())).containsExactly("a.py AC");
    }

    @Test
    void aJobIsBlamedOnlyForTheWorkersThatBeganIt() throws IOException, TimeoutException {
        var grader =
                cluster.grade("double", cluster.write("a.py", TestCluster.RIGHT).toString());
        try (var worker = new FakePeer(cluster.broker)) {
            worker.takeJobs();
            var job = worker.await(ClusterMessage.Job.class);

            worker.send(
                    job.sender(), new ClusterMessage.JobStarted(job.message().number()));
            for (int dealt = 0; dealt < 10; dealt++) {
                worker.send(
                        job.sender(),
                        new ClusterMessage.RetryRequest(job.message().number()));
            }
            worker.send(job.sender(), done(job.message(), "w", "secret/1", Verdict.AC));

            assertThat(summaries(grader.entries())).containsExactly("a.py AC");
        }
    }
}
