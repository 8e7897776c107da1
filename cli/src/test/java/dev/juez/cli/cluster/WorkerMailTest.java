package dev.juez.cli.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Limits;
import dev.juez.checker.TestSet;
import dev.juez.cluster.wire.Blob;
import dev.juez.cluster.wire.Json;
import dev.juez.cluster.wire.Mail;
import dev.juez.cluster.wire.Wire;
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

/** What a worker makes of its mail, with the test for a grader. */
class WorkerMailTest extends InLab {
    private final String queue = Wire.newQueue("jobs");
    private final Map<Blob, byte[]> blobs = new HashMap<>();
    private final List<Mail.Want> wants = new ArrayList<>();
    private Predicate<Mail.Want> spoils = want -> false;
    private StandIn grader;
    private Running worker;
    private long numbers;

    @BeforeEach
    void connect() throws IOException, TimeoutException {
        worker = lab.worker();
        grader = new StandIn(lab.broker);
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
        return new String(Json.write(value, file -> blob(Files.readAllBytes(file))), UTF_8);
    }

    private String code(String program) throws IOException {
        return json(new Code("a.py", Map.of("a.py", lab.write("a.py", program))));
    }

    private String testSet(String input, Comparison comparison) throws IOException {
        var only = new TestSet.Case("1", lab.write("1.in", input), lab.write("1.ans", "42\n"), comparison)
                .weighing(BigDecimal.TEN);
        var group = new TestSet.Group("all", List.of(only), BigDecimal.ONE, TestSet.Aggregation.SUM, List.of());
        return json(new TestSet("doble", Limits.DEFAULT.withTime(Duration.ofSeconds(77)), List.of(group)));
    }

    private String outcome(String testSet, String code) throws IOException {
        return outcome(blob(testSet.getBytes(UTF_8)), blob(code.getBytes(UTF_8)));
    }

    /** Offers a job, serves its pieces, and gives its reason's code, or else its verdict. */
    private String outcome(Blob testSet, Blob code) throws IOException {
        grader.send(queue, new Mail.Job(++numbers, new Mail.Work(testSet, code, List.of(), true)));
        var results = new ArrayList<Mail.Done>();
        Await.until(worker, () -> {
            Wire.send(grader.channel, Wire.OFFERS, "", Wire.from(grader.inbox), new Mail.Offer(queue, Map.of()));
            var request = grader.poll(Mail.Want.class);
            if (request.isPresent()) {
                serve(request.get());
            }
            return grader.poll(Mail.Done.class)
                    .map(done -> results.add(done.mail()))
                    .isPresent();
        });
        assertThat(results.get(0).number()).isEqualTo(numbers);
        var outcome = results.get(0).outcome();
        return outcome.reason() == null
                ? outcome.verdict().name()
                : outcome.reason().code();
    }

    private void serve(StandIn.Letter<Mail.Want> request) throws IOException {
        var want = request.mail();
        var whole = blobs.get(want.blob());
        int from = (int) want.offset();
        var piece = Arrays.copyOfRange(whole, from, Math.min(whole.length, from + Blob.PIECE_BYTES));
        if (spoils.test(want)) {
            piece[0] ^= 1;
        }
        wants.add(want);
        var properties = Wire.from(grader.inbox).correlationId(request.id()).build();
        Wire.send(grader.channel, "", request.sender(), properties, piece);
    }

    @Test
    void dataTravelsOnceAndIsCheckedOnArrival() throws IOException {
        var padding = " ".repeat(2 * Blob.PIECE_BYTES);
        var large = testSet("21\n" + padding, Comparison.DEFAULT);
        assertThat(outcome(large, code(Lab.RIGHT))).isEqualTo("AC");
        assertThat(outcome(large, code(Lab.WRONG))).isEqualTo("wrong-token");
        assertThat(wants)
                .doesNotHaveDuplicates()
                .filteredOn(want -> want.offset() > 0)
                .hasSize(2);

        spoils = want -> want.offset() > 0 && !wants.contains(want);
        assertThat(outcome(testSet("21 \n" + padding, Comparison.DEFAULT), code(Lab.RIGHT)))
                .isEqualTo("AC");

        spoils = want -> want.offset() > 0;
        assertThat(outcome(testSet("21  \n" + padding, Comparison.DEFAULT), code(Lab.RIGHT)))
                .isEqualTo("bad-data");
    }

    @Test
    void noPathIsTakenFromAMessage() throws IOException {
        var outside = lab.write("outside/check.py", "import sys\nsys.exit(42)\n");
        var target = lab.path("outside/new.py");
        var checker = new Comparison.Checker(
                Comparison.Convention.ICPC,
                new Code("check.py", Map.of("check.py", outside)),
                List.of(),
                BigDecimal.ZERO,
                Limits.DEFAULT.withTime(Duration.ofSeconds(20)));
        var set = testSet("21\n", checker);
        var code = code(Lab.RIGHT);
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
        var code = code(Lab.RIGHT);
        var swollen = Wire.pack(Map.of("queue", "x".repeat(Wire.MOST_JSON_BYTES)));
        for (var body : List.of(new byte[0], new byte[Wire.MOST_BYTES], Wire.pack(Map.of()), swollen)) {
            grader.send(Wire.OFFERS, "", "Offer", body);
            grader.send("", queue, "Job", body);
        }
        grader.send(Wire.OFFERS, "", "Offer", Wire.pack(Map.of("queue", "theirs", "languages", Map.of())));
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
        assertThat(worker.said()).contains("refused a job: a worker allows").doesNotContain("lost");
    }

    @Test
    void aJobThatCannotBeReadIsAnsweredAsFailed() throws IOException {
        grader.sendUnreadable(queue, "Job", 7);
        Wire.send(grader.channel, Wire.OFFERS, "", Wire.from(grader.inbox), new Mail.Offer(queue, Map.of()));

        var done = grader.await(Mail.Done.class).mail();

        assertThat(done.number()).isEqualTo(7);
        assertThat(done.outcome().reason().code()).isEqualTo("bad-job");
    }

    @Test
    void aMessageOverTheBrokersLimitNeverReachesAWorker() throws IOException, TimeoutException {
        try (var other = new StandIn(lab.broker)) {
            other.send("", queue, "Job", new byte[3 * Wire.MOST_BYTES]);
            Await.until("the broker refuses", () -> !other.channel.isOpen());
        }

        assertThat(outcome(testSet("21\n", Comparison.DEFAULT), code(Lab.RIGHT)))
                .isEqualTo("AC");
        assertThat(worker.said()).doesNotContain("lost");
    }

    @Test
    void aGraderOfAnotherVersionIsRefusedAndTold() throws IOException {
        Wire.send(grader.channel, Wire.OFFERS, "", grader.fromTheFuture(), new byte[] {1});

        worker.awaitSaying("a grader speaks version " + (Wire.VERSION + 1));
        Await.until("the worker answers", grader::hasHeard);
    }
}
