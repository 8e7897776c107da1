package dev.juez.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Limits;
import dev.juez.checker.TestSet;
import dev.juez.cluster.protocol.Blob;
import dev.juez.cluster.protocol.BlobJson;
import dev.juez.cluster.protocol.ClusterMessage;
import dev.juez.cluster.protocol.WireProtocol;
import dev.juez.files.Content;
import dev.juez.testing.Await;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** How a worker handles the messages that it receives, with the test playing the grader. */
class WorkerMessagesTest extends ClusterTestBase {
    private final String queue = WireProtocol.newQueueName("jobs");
    private final Map<Blob, byte[]> blobs = new HashMap<>();
    private final List<ClusterMessage.ChunkRequest> wants = new ArrayList<>();
    private Predicate<ClusterMessage.ChunkRequest> spoils = request -> false;
    private FakePeer grader;
    private ChildProcess worker;
    private long numbers;

    @BeforeEach
    void connect() throws IOException, TimeoutException {
        worker = cluster.worker();
        grader = new FakePeer(cluster.broker);
        grader.channel.queueDeclare(queue, true, false, false, null);
        worker.name();
    }

    @AfterEach
    void leave() throws IOException {
        if (grader != null) {
            grader.channel.queueDelete(queue);
            grader.close();
        }
    }

    private Blob blob(byte[] bytes) throws IOException {
        var blob = new Blob(Content.of(bytes).sha256(), bytes.length);
        blobs.put(blob, bytes);
        return blob;
    }

    private String json(Object value) throws IOException {
        return new String(BlobJson.write(value, file -> blob(Files.readAllBytes(file))), UTF_8);
    }

    private String code(String program) throws IOException {
        return json(new Code("a.py", Map.of("a.py", cluster.write("a.py", program))));
    }

    private String testSet(String input, Comparison comparison) throws IOException {
        var only = new TestSet.Case("1", cluster.write("1.in", input), cluster.write("1.ans", "42\n"), comparison)
                .weighing(BigDecimal.TEN);
        var group = new TestSet.Group("all", List.of(only), BigDecimal.ONE, TestSet.Aggregation.SUM, List.of());
        return json(new TestSet("double", Limits.DEFAULT.withTime(Duration.ofSeconds(77)), List.of(group)));
    }

    private String outcome(String testSet, String code) throws IOException {
        return outcome(blob(testSet.getBytes(UTF_8)), blob(code.getBytes(UTF_8)));
    }

    /** Offers a job, serves its chunks, and gives its reason's code, or else its verdict. */
    private String outcome(Blob testSet, Blob code) throws IOException {
        grader.send(
                queue,
                new ClusterMessage.Job(++numbers, new ClusterMessage.Work(testSet, code, List.of(), true, false)));
        var results = new ArrayList<ClusterMessage.JobDone>();
        Await.until(worker, () -> {
            WireProtocol.send(
                    grader.channel,
                    WireProtocol.OFFERS_EXCHANGE,
                    "",
                    WireProtocol.properties(grader.inbox),
                    new ClusterMessage.Offer(queue, Map.of()));
            var request = grader.poll(ClusterMessage.ChunkRequest.class);
            if (request.isPresent()) {
                serve(request.get());
            }
            return grader.poll(ClusterMessage.JobDone.class)
                    .map(done -> results.add(done.message()))
                    .isPresent();
        });
        assertThat(results.get(0).number()).isEqualTo(numbers);
        var outcome = results.get(0).outcome();
        return outcome.reason() == null
                ? outcome.verdict().name()
                : outcome.reason().code();
    }

    private void serve(FakePeer.Received<ClusterMessage.ChunkRequest> received) throws IOException {
        var request = received.message();
        var whole = blobs.get(request.blob());
        int from = (int) request.offset();
        var chunk = Arrays.copyOfRange(whole, from, Math.min(whole.length, from + Blob.CHUNK_BYTES));
        if (spoils.test(request)) {
            chunk[0] ^= 1;
        }
        wants.add(request);
        var properties = WireProtocol.properties(grader.inbox)
                .correlationId(received.id())
                .build();
        WireProtocol.send(grader.channel, "", received.sender(), properties, chunk);
    }

    @Test
    void dataTravelsOnceAndIsCheckedOnArrival() throws IOException {
        var padding = " ".repeat(2 * Blob.CHUNK_BYTES);
        var large = testSet("21\n" + padding, Comparison.DEFAULT);
        assertThat(outcome(large, code(TestCluster.RIGHT))).isEqualTo("AC");
        assertThat(outcome(large, code(TestCluster.WRONG))).isEqualTo("wrong-token");
        assertThat(wants)
                .doesNotHaveDuplicates()
                .filteredOn(request -> request.offset() > 0)
                .hasSize(2);

        spoils = request -> request.offset() > 0 && !wants.contains(request);
        assertThat(outcome(testSet("21 \n" + padding, Comparison.DEFAULT), code(TestCluster.RIGHT)))
                .isEqualTo("AC");

        spoils = request -> request.offset() > 0;
        assertThat(outcome(testSet("21  \n" + padding, Comparison.DEFAULT), code(TestCluster.RIGHT)))
                .isEqualTo("bad-data");
    }

    @Test
    void noPathIsTakenFromAMessage() throws IOException {
        var outside = cluster.write("outside/check.py", "import sys\nsys.exit(42)\n");
        var target = cluster.path("outside/new.py");
        var checker = new Comparison.Checker(
                Comparison.Convention.ICPC,
                new Code("check.py", Map.of("check.py", outside)),
                List.of(),
                BigDecimal.ZERO,
                Limits.DEFAULT.withTime(Duration.ofSeconds(20)));
        var set = testSet("21\n", checker);
        var code = code(TestCluster.RIGHT);
        assertThat(outcome(set, code)).isEqualTo("AC");

        var blobOfInput = "(?<=\"input\":)\\{[^}]*}";
        assertThat(List.of(
                        outcome(set, code.replace("a.py", target.toString())),
                        outcome(set, code.replace("a.py", "../../../../outside/new.py")),
                        outcome(set, code.replace("\"main\":\"a.py", "\"main\":\"" + outside)),
                        outcome(set.replace("\"main\":\"check.py", "\"main\":\"" + outside), code),
                        outcome(set.replaceFirst(blobOfInput, "\"" + outside + "\""), code),
                        outcome(set.replaceFirst("[0-9a-f]{64}", outside.toString()), code)))
                .containsOnly("bad-job");
        assertThat(target).doesNotExist();
    }

    @Test
    void whatIsMalformedOrTooLargeIsRefusedAndTheWorkerGoesOn() throws IOException {
        var set = testSet("21\n", Comparison.DEFAULT);
        var code = code(TestCluster.RIGHT);
        var swollen = WireProtocol.pack(Map.of("queue", "x".repeat(WireProtocol.MAX_JSON_BYTES)));
        for (var body :
                List.of(new byte[0], new byte[WireProtocol.MAX_MESSAGE_BYTES], WireProtocol.pack(Map.of()), swollen)) {
            grader.send(WireProtocol.OFFERS_EXCHANGE, "", "Offer", body);
            grader.send("", queue, "Job", body);
        }
        grader.send(
                WireProtocol.OFFERS_EXCHANGE,
                "",
                "Offer",
                WireProtocol.pack(Map.of("queue", "theirs", "languages", Map.of())));
        var huge = new Blob("0".repeat(64), 1L << 40);

        assertThat(outcome("not JSON", code)).isEqualTo("bad-job");
        assertThat(outcome("{}", code)).isEqualTo("bad-job");
        assertThat(outcome(set.replace("\"weight\":10", "\"weight\":1e999999"), code))
                .isEqualTo("bad-job");
        assertThat(outcome(huge, huge)).isEqualTo("job-size");
        assertThat(outcome(set.replaceFirst("\"bytes\":3", "\"bytes\":" + huge.bytes()), code))
                .isEqualTo("job-size");
        assertThat(outcome(set.replace("\"time\":77", "\"time\":7700"), code)).isEqualTo("job-limits");
        assertThat(outcome(set, code)).isEqualTo("AC");
        assertThat(worker.output()).contains("refused a job: a worker allows").doesNotContain("lost");
    }

    @Test
    void aJobThatCannotBeReadIsAnsweredAsFailed() throws IOException {
        grader.sendUnreadable(queue, "Job", 7);
        WireProtocol.send(
                grader.channel,
                WireProtocol.OFFERS_EXCHANGE,
                "",
                WireProtocol.properties(grader.inbox),
                new ClusterMessage.Offer(queue, Map.of()));

        var done = grader.await(ClusterMessage.JobDone.class).message();

        assertThat(done.number()).isEqualTo(7);
        assertThat(done.outcome().reason().code()).isEqualTo("bad-job");
    }

    @Test
    void aMessageOverTheBrokersLimitNeverReachesAWorker() throws IOException, TimeoutException {
        try (var other = new FakePeer(cluster.broker)) {
            other.send("", queue, "Job", new byte[3 * WireProtocol.MAX_MESSAGE_BYTES]);
            Await.until("the broker refuses", () -> !other.channel.isOpen());
        }

        assertThat(outcome(testSet("21\n", Comparison.DEFAULT), code(TestCluster.RIGHT)))
                .isEqualTo("AC");
        assertThat(worker.output()).doesNotContain("lost");
    }

    @Test
    void aGraderOfAnotherVersionIsRefusedAndTold() throws IOException {
        WireProtocol.send(
                grader.channel, WireProtocol.OFFERS_EXCHANGE, "", grader.nextVersionProperties(), new byte[] {1});

        worker.awaitOutput("a grader speaks version " + (WireProtocol.VERSION + 1));
        Await.until("the worker answers", grader::hasReceived);
    }
}
