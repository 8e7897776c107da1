package dev.juez.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.checker.remote.RemoteSubmission;
import dev.juez.cluster.wire.Machine;
import dev.juez.cluster.wire.Mail;
import dev.juez.cluster.wire.Wire;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

/** What a grader makes of its mail, with the test for a worker. */
class GraderMailTest extends InLab {
    private static Mail.Done done(Mail.Job job, String worker, String caseName, Verdict verdict) {
        var cases = List.of(Report.CaseResult.notRun(caseName, verdict, null));
        return new Mail.Done(
                job.number(),
                new Machine(worker, 1, Map.of()),
                new RemoteSubmission.Outcome(verdict, null, null, cases));
    }

    @Test
    void onlyTheFirstResultOfAJobCounts() throws IOException, TimeoutException {
        lab.write("class/a.py", Lab.RIGHT);
        lab.write("class/b.py", Lab.WRONG);
        var grader = lab.grade("doble", "class");
        try (var worker = new StandIn(lab.broker)) {
            worker.takeJobs();
            var one = worker.await(Mail.Job.class);
            var other = worker.await(Mail.Job.class);

            worker.send(one.sender(), done(one.mail(), "first", "secret/1", Verdict.AC));
            worker.send(one.sender(), done(one.mail(), "first", "secret/1", Verdict.AC));
            worker.send(one.sender(), done(one.mail(), "late", "secret/1", Verdict.WA));
            worker.send(one.sender(), done(other.mail(), "second", "secret/1", Verdict.AC));

            assertThat(told(grader.entries(0))).containsExactly("a.py AC", "b.py AC");
            assertThat(workers(grader.entries(0))).containsExactlyInAnyOrder("first", "second");
        }
    }

    @Test
    void malformedMailIsIgnoredAndAResultForOtherCasesIsNoGrade() throws IOException, TimeoutException {
        var grader = lab.grade("doble", lab.write("a.py", Lab.RIGHT).toString());
        try (var worker = new StandIn(lab.broker)) {
            worker.takeJobs();
            var job = worker.await(Mail.Job.class);
            var hollow = Map.of(
                    "number", job.mail().number(), "machine", new Machine("w", 1, Map.of()), "outcome", Map.of());

            for (var kind : Mail.class.getPermittedSubclasses()) {
                for (var body : List.of(new byte[] {1}, Wire.pack(Map.of()), Wire.pack(hollow))) {
                    worker.send("", job.sender(), kind.getSimpleName(), body);
                }
            }
            worker.send(job.sender(), new Mail.Want(job.mail().work().code(), -1));
            worker.send(job.sender(), new Mail.Want(job.mail().work().code(), Long.MAX_VALUE));
            Wire.send(worker.channel, "", job.sender(), worker.fromTheFuture(), new byte[0]);
            worker.send(job.sender(), done(job.mail(), "w", "another", Verdict.AC));

            assertThat(told(grader.entries(3))).containsExactly("a.py JE bad-result");
            assertThat(grader.said())
                    .contains("a worker speaks version " + (Wire.VERSION + 1))
                    .doesNotContain("lost");
        }
    }

    @Test
    void mailAboutAJobThatCannotBeReadEndsThatJobWithNoGrade() throws IOException, TimeoutException {
        var grader = lab.grade("doble", lab.write("a.py", Lab.RIGHT).toString());
        try (var worker = new StandIn(lab.broker)) {
            worker.takeJobs();
            var job = worker.await(Mail.Job.class);

            worker.sendUnreadable(job.sender(), "Done", job.mail().number());

            assertThat(told(grader.entries(3))).containsExactly("a.py JE bad-result");
        }
    }

    @Test
    void aCaseThatIsEditedWhileItsJobWaitsIsServedAsItWas() throws IOException {
        var grader = lab.grade("doble", lab.write("a.py", Lab.RIGHT).toString());
        grader.awaitSaying("waiting for a worker");

        lab.write("doble/data/secret/1.ans", "43\n");
        lab.write("a.py", Lab.WRONG);
        lab.worker();

        assertThat(told(grader.entries(0))).containsExactly("a.py AC");
    }

    @Test
    void aJobIsBlamedOnlyForTheWorkersThatBeganIt() throws IOException, TimeoutException {
        var grader = lab.grade("doble", lab.write("a.py", Lab.RIGHT).toString());
        try (var worker = new StandIn(lab.broker)) {
            worker.takeJobs();
            var job = worker.await(Mail.Job.class);

            worker.send(job.sender(), new Mail.Begun(job.mail().number()));
            for (int dealt = 0; dealt < 10; dealt++) {
                worker.send(job.sender(), new Mail.Retry(job.mail().number()));
            }
            worker.send(job.sender(), done(job.mail(), "w", "secret/1", Verdict.AC));

            assertThat(told(grader.entries(0))).containsExactly("a.py AC");
        }
    }
}
