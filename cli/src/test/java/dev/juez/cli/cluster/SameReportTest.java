package dev.juez.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.cluster.wire.Blob;
import dev.juez.files.text.TextFiles;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SameReportTest extends InLab {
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

    private void problem(String name, String settings, String input, String answer) throws IOException {
        lab.write("set/" + name + "/problem.yaml", "limits: {time_limit: 20}\n" + settings);
        lab.write("set/" + name + "/data/secret/1.in", input);
        lab.write("set/" + name + "/data/secret/1.ans", answer);
        lab.write("class/ana/" + name + ".py", Lab.RIGHT);
        lab.write("class/José/" + name + ".py", Lab.WRONG);
    }

    private static String butForTimings(Running grader) {
        return TextFiles.read(grader.out())
                .replaceAll("(\"(cpuMs|wallMs|memoryKiB|worker)\" ?: ?)(\"[^\"]*\"|[\\w.]+)", "$1");
    }

    @Test
    void theReportIsALocalOneButForTimingsAndTheWorker() throws IOException {
        var worker = lab.worker();
        problem("plain", "", "21\n", "42\n");
        problem("checked", "", "4\n", "0\n");
        lab.write("set/checked/output_validator/check.py", CHECKER);
        problem("talk", "type: interactive\n", "5\n", "");
        lab.write("set/talk/output_validator/talk.py", INTERACTOR);
        var numbers =
                IntStream.range(0, Blob.PIECE_BYTES / 3).mapToObj(n -> n + "\n").collect(Collectors.joining());
        problem("large", "", numbers, numbers);
        lab.write("class/ana/large.py", "import sys\nprint(sys.stdin.read())\n");
        lab.write("class/caro/plain.py", "print(1 +)\n");
        lab.write("class/caro/checked.py", "print(1 // 0)\n");
        lab.write("class/dora/plain: 1.py", "print(1 // 0)\n");
        lab.write("class/caro/talk.pdf", "%PDF-1.4");
        var here = lab.juez("teacher", "grade", "--json", "-", "--no-cache", "set", "class");
        here.environment().remove("JUEZ_BROKER");

        var local = lab.start(here);
        var remote = lab.grade("--no-cache", "set", "class");

        assertThat(told(local.entries(0)))
                .contains("large.py AC", "checked.py AC", "checked.py WA rejected", "talk.py AC", "talk.py WA rejected")
                .contains("plain.py CE compile-error", "checked.py RTE exception");
        assertThat(workers(remote.entries(0))).containsOnly(worker.name(), null);
        assertThat(butForTimings(remote)).isEqualTo(butForTimings(local));
        assertThat(remote.said()).contains("through the broker at amqp://127.0.0.1:" + lab.broker.port());
        assertThat(local.said()).doesNotContain("broker");
    }
}
