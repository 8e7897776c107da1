package dev.juez.cluster.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Delivery;
import dev.juez.checker.Reason;
import dev.juez.checker.Verdict;
import dev.juez.checker.remote.RemoteSubmission;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class WireProtocolTest {
    private static final String INBOX = WireProtocol.newQueueName("inbox");
    private static final Blob BLOB = new Blob("a".repeat(64), 3);

    /** One message of each kind, by the type name that released versions send. */
    private static final Map<String, ClusterMessage> SAMPLES = Map.of(
            "Offer", new ClusterMessage.Offer(WireProtocol.newQueueName("jobs"), Map.of("c", "rules")),
            "Unlike", new ClusterMessage.RulesMismatch("worker", "c"),
            "Job", new ClusterMessage.Job(1, new ClusterMessage.Work(BLOB, BLOB, List.of(Verdict.WA), true, true)),
            "Want", new ClusterMessage.ChunkRequest(BLOB, 2),
            "Begun", new ClusterMessage.JobStarted(1),
            "Retry", new ClusterMessage.RetryRequest(1),
            "Quit", new ClusterMessage.WorkerFailed(1, "worker", Reason.of("machine-full")),
            "Done",
                    new ClusterMessage.JobDone(
                            1,
                            new WorkerInfo("worker", 1, Map.of()),
                            RemoteSubmission.Outcome.failed(Reason.of("bad-job"))));

    private static Delivery delivery(AMQP.BasicProperties.Builder properties, byte[] body) {
        return new Delivery(null, properties.build(), body);
    }

    private static Optional<ClusterMessage> read(String type, byte[] body) {
        return WireProtocol.read(delivery(WireProtocol.properties(INBOX).type(type), body));
    }

    @Test
    void everyKindOfMessageIsReadBackUnderItsReleasedName() throws IOException {
        assertThat(SAMPLES).hasSameSizeAs(ClusterMessage.class.getPermittedSubclasses());
        for (var sample : SAMPLES.entrySet()) {
            assertThat(WireProtocol.typeName(sample.getValue().getClass())).isEqualTo(sample.getKey());
            assertThat(read(sample.getKey(), WireProtocol.pack(sample.getValue())))
                    .contains(sample.getValue());
        }
    }

    @Test
    void aMalformedMessageIsNotRead() throws IOException {
        assertThat(read("Job", new byte[] {1})).isEmpty();
        assertThat(read("Job", WireProtocol.pack(Map.of()))).isEmpty();
        assertThat(read("Unknown", WireProtocol.pack(SAMPLES.get("Job")))).isEmpty();
        assertThat(read("Want", WireProtocol.pack(Map.of("blob", Map.of("sha256", "../a", "bytes", 1)))))
                .isEmpty();
    }

    @Test
    void onlyJuezsOwnQueuesCanBeOfferedOrRepliedTo() throws IOException {
        assertThat(read("Offer", WireProtocol.pack(Map.of("queue", "theirs", "languages", Map.of()))))
                .isEmpty();
        assertThat(WireProtocol.sender(delivery(WireProtocol.properties("theirs"), new byte[0])))
                .isEmpty();
        assertThat(WireProtocol.sender(delivery(WireProtocol.properties(INBOX), new byte[0])))
                .contains(INBOX);
    }

    @Test
    void aMessageOfAnotherVersionGivesOnlyItsVersionAndItsJob() throws IOException {
        var properties = WireProtocol.jobProperties(7, INBOX).type("Begun").headers(Map.of("juez-version", 999));
        var delivery = delivery(properties, WireProtocol.pack(SAMPLES.get("Begun")));

        assertThat(WireProtocol.read(delivery)).isEmpty();
        assertThat(WireProtocol.otherVersion(delivery)).contains("999");
        assertThat(WireProtocol.jobNumber(delivery)).contains(7L);
    }
}
