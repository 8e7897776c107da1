package dev.juez.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Report;
import dev.juez.testing.Await;
import dev.juez.testing.Jvm;
import dev.juez.testing.Needs;
import dev.juez.testing.RabbitNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One whole run of {@code juez worker} with {@code juez grade}, through a real broker over TLS. */
@Tag("slow")
class WorkerCommandTest {
    private static final String ONLY_PYTHON =
            "{c: &no {compiler: absent}, cpp: *no, java: *no, rust: *no, javascript: {runtime: absent}}";
    private static final String CHECKER = """
            import sys
            if int(input()) % 2:
                open(sys.argv[3] + "judgemessage.txt", "w").write("it is odd")
                sys.exit(43)
            sys.exit(42)
            """;

    private static final String INTERACTOR = """
            import sys
            n = int(open(sys.argv[1]).read())
            print(n, flush=True)
            sys.exit(42 if int(input()) == 2 * n else 43)
            """;

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return CommandRun.write(folder.resolve(name), text);
    }

    private void writeProblem(String name, String settings, String input, String answer) throws IOException {
        write("set/" + name + "/problem.yaml", "limits: {time_limit: 20}\n" + settings);
        write("set/" + name + "/data/secret/1.in", input);
        write("set/" + name + "/data/secret/1.ans", answer);
        write("class/ana/" + name + ".py", "print(2 * int(input()))\n");
        write("class/José/" + name + ".py", "print(int(input()) + 1)\n");
    }

    @BeforeEach
    void writeProblemsAndClass() throws IOException {
        RabbitNode.assumeInstalled();
        Needs.programs("python3");
        writeProblem("plain", "", "21\n", "42\n");
        writeProblem("checked", "", "4\n", "0\n");
        write("set/checked/output_validator/check.py", CHECKER);
        writeProblem("talk", "type: interactive\n", "5\n", "");
        write("set/talk/output_validator/talk.py", INTERACTOR);
        // More than two of the chunks in which files travel.
        var numbers = IntStream.range(0, 180_000).mapToObj(n -> n + "\n").collect(Collectors.joining());
        writeProblem("large", "", numbers, numbers);
        write("class/ana/large.py", "import sys\nprint(sys.stdin.read())\n");
        write("class/caro/plain.py", "print(1 +)\n");
        write("class/caro/checked.py", "print(1 // 0)\n");
        write("class/dora/plain: 1.py", "print(1 // 0)\n");
        write("class/caro/talk.pdf", "%PDF-1.4");
        write("class/eva/plain.py", "import os, sys\nsys.exit(os.environ.get('JUEZ_BROKER', 'no address'))\n");
    }

    private Process startWorker(Map<String, String> environment, Path log) throws IOException {
        var languages = write("languages.yaml", ONLY_PYTHON);
        var builder = new ProcessBuilder(Jvm.command(
                List.of(), Juez.class, "worker", "--jobs=1", "--no-cache", "--lang=en", "--languages", languages));
        builder.environment().putAll(environment);
        return builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    }

    private CommandRun gradeClass(Object... options) {
        var usual = Stream.of("grade", folder.resolve("set"), folder.resolve("class"), "--json", "-");
        return CommandRun.of(Stream.concat(usual, Stream.of(options)).toArray());
    }

    private List<Report.Entry> entries(CommandRun run) throws IOException {
        assertThat(run.exit()).as(run.err()).isZero();
        return Report.read(write("report.json", run.out())).submissions();
    }

    private static String summary(Report.Entry entry) {
        var reason = entry.reason() == null ? "" : " " + entry.reason().code();
        return Path.of(entry.file()).getFileName() + " " + entry.verdict() + reason;
    }

    private static String withoutTimingsOrWorker(CommandRun run) {
        return run.out().replaceAll("(\"(cpuMs|wallMs|memoryKiB|worker)\" ?: ?)(\"[^\"]*\"|[\\w.]+)", "$1");
    }

    @Test
    void aWorkerGivesTheSameReportAsThisMachineAndThePasswordIsNeverShown() throws IOException {
        try (var broker = new RabbitNode()) {
            var address = "amqps://juez:" + RabbitNode.PASSWORD + "@127.0.0.1:" + broker.tlsPort() + "/juez";
            var environment = Map.of(
                    "JUEZ_BROKER",
                    address,
                    "JUEZ_BROKER_CA",
                    broker.certificate().toString());
            var log = folder.resolve("worker.log");
            var page = folder.resolve("page.html");
            var worker = startWorker(environment, log);
            try {
                var local = gradeClass();
                Await.until(
                        log, () -> !worker.isAlive() || Files.readString(log).contains("is ready"));
                assertThat(log).content(UTF_8).contains("is ready");
                var name = Files.readString(log).replaceFirst("(?s).*Worker (\\S+) is ready.*", "$1");
                var remote = gradeClass("--broker", address, "--broker-ca", broker.certificate(), "--html", page);
                var untrusted = gradeClass("--broker", address);
                var inC = CommandRun.withEnvironment(
                        environment,
                        "",
                        "grade",
                        folder.resolve("set/plain"),
                        write("a.c", "int main() {}"),
                        "--give-up=1");

                assertThat(entries(local))
                        .map(WorkerCommandTest::summary)
                        .contains("large.py AC", "checked.py AC", "checked.py WA rejected", "talk.py AC")
                        .contains("talk.py WA rejected", "plain.py CE compile-error", "checked.py RTE exception");
                assertThat(local.out() + local.err()).doesNotContain("broker");
                assertThat(entries(remote))
                        .map(entry -> entry.origin().worker())
                        .containsOnly(name, null);
                assertThat(withoutTimingsOrWorker(remote)).isEqualTo(withoutTimingsOrWorker(local));
                assertThat(remote.err()).contains("through the broker at amqps://127.0.0.1:" + broker.tlsPort());
                assertThat(remote.out()).contains("\"no address\"");
                assertThat(untrusted.exit()).isEqualTo(2);
                assertThat(inC.exit()).as("no worker has C").isEqualTo(3);
                assertThat(List.of(remote, untrusted, inC, Files.readString(page), Files.readString(log)))
                        .allSatisfy(shown -> assertThat(shown.toString()).doesNotContain(RabbitNode.PASSWORD));
            } finally {
                worker.destroy();
                worker.onExit().join();
            }
        }
    }
}
