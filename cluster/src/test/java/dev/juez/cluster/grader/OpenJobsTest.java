package dev.juez.cluster.grader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.Reason;
import dev.juez.checker.remote.RemoteSubmission;
import dev.juez.cluster.MessageLog;
import dev.juez.cluster.protocol.Blob;
import dev.juez.cluster.protocol.ClusterMessage;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OpenJobsTest {
    private static final Blob BLOB = new Blob("a".repeat(64), 1);
    private static final ClusterMessage.Work WORK = new ClusterMessage.Work(BLOB, BLOB, List.of(), true, false);
    private static final List<String> C = List.of("c");

    private final MessageLog log = new MessageLog();

    /** It has no patience, so it gives up as soon as it learns that a worker or the broker is missing. */
    private final OpenJobs jobs = new OpenJobs(Duration.ZERO, () -> {}, log);

    private static JobResult failure(String code) {
        return new JobResult(RemoteSubmission.Outcome.failed(Reason.of(code)), null);
    }

    private boolean startAndLoseWorker() {
        jobs.setRunning(1, true);
        return jobs.mayRetry(1);
    }

    @Test
    void onlyAJobsFirstResultCounts() {
        var first = jobs.open(WORK, C);
        var second = jobs.open(WORK, C);

        jobs.complete(1, failure("bad-job"));
        jobs.complete(1, failure("bad-data"));

        assertThat(first).isCompletedWithValue(failure("bad-job"));
        assertThat(second).isNotDone();
        assertThat(jobs.numberedAfter(0)).map(open -> open.job.number()).containsExactly(2L);
        assertThat(jobs.mayRetry(1)).isFalse();
    }

    @Test
    void aJobIsGivenUpWhenItsFourthWorkerDies() {
        var result = jobs.open(WORK, C);

        assertThat(Stream.generate(this::startAndLoseWorker).limit(4)).containsExactly(true, true, true, false);
        assertThat(result.join().outcome().reason().code()).isEqualTo("kills-workers");
    }

    @Test
    void aJobIsNotBlamedForWorkersThatNeverStartedItNorForTheBrokersOutages() {
        var result = jobs.open(WORK, C);

        for (int round = 0; round < 10; round++) {
            assertThat(jobs.mayRetry(1)).isTrue();
        }
        for (int round = 0; round < 10; round++) {
            assertThat(startAndLoseWorker()).isTrue();
            jobs.onConnected();
        }
        assertThat(result).isNotDone();
    }

    @Test
    void onlyTheJobsOfALanguageWithNoWorkerAreGivenUp() {
        var inC = jobs.open(WORK, C);
        var inPython = jobs.open(WORK, List.of("python"));

        jobs.onWorkersChecked(List.of("python"), true);
        jobs.onWorkersChecked(C, false);

        assertThat(inC.join().outcome().reason().code()).isEqualTo("no-worker");
        assertThat(inPython).isNotDone();
        assertThat(log.warnings()).singleElement().asString().contains("waiting for a worker that has c.");
    }

    @Test
    void everyJobIsGivenUpWhenTheBrokerStaysAway() {
        var result = jobs.open(WORK, C);

        jobs.onReconnectFailed();

        assertThat(result).isCompletedWithValue(failure("no-broker"));
    }

    @Test
    void cancellingEndsOpenJobsAndRefusesNewOnes() {
        var result = jobs.open(WORK, C);

        jobs.cancel();

        assertThat(result).isCancelled();
        assertThatThrownBy(() -> jobs.open(WORK, C).isDone()).isInstanceOf(CancellationException.class);
    }
}
