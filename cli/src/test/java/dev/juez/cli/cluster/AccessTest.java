package dev.juez.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.text.TextFiles;
import dev.juez.testing.Checkout;
import dev.juez.testing.RabbitNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Getting into the broker, and keeping the password out of sight; closing the lab looks for it in all that was said. */
class AccessTest extends InLab {
    private ProcessBuilder graderAt(String address, String... more) throws IOException {
        var command = lab.juez("teacher", "grade", "--json", "-", "doble", "a.py");
        command.command().addAll(List.of(more));
        command.environment().put("JUEZ_BROKER", address);
        lab.write("a.py", Lab.RIGHT);
        return command;
    }

    private String tls(String host) {
        return "amqps://juez:" + RabbitNode.PASSWORD + "@" + host + ":" + lab.broker.tlsPort() + "/juez";
    }

    private static void assertRefused(Running juez, String... words) throws IOException {
        assertThat(juez.exit()).as(juez.said()).isEqualTo(2);
        assertThat(juez.said()).contains(words);
    }

    @Test
    void tlsWorksOnlyWithATrustedCertificateThatNamesTheHost() throws IOException {
        var authority = lab.broker.certificate().toString();
        var worker = lab.workerWith();
        worker.environment().putAll(Map.of("JUEZ_BROKER", tls("127.0.0.1"), "JUEZ_BROKER_CA", authority));
        lab.start(worker);

        var trusting = lab.start(graderAt(tls("127.0.0.1"), "--broker-ca", authority));
        var unknown = lab.start(graderAt(tls("127.0.0.1")));
        var otherHost = lab.start(graderAt(tls("127.0.0.2"), "--broker-ca", authority));

        assertThat(told(trusting.entries(0))).containsExactly("a.py AC");
        assertRefused(unknown, "could not be trusted", "certification path");
        assertRefused(otherHost, "could not be trusted", "127.0.0.2 found");
    }

    @Test
    void aWrongAddressIsExplainedWithoutItsPassword() throws IOException {
        var right = lab.broker.address();
        try (var deaf = new Socket()) {
            deaf.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            var silent = right.replace(":" + lab.broker.port(), ":" + deaf.getLocalPort());
            assertRefused(lab.start(graderAt(silent)), "does not answer");
        }
        assertRefused(lab.start(graderAt(right.replace("@", "x@"))), "refused", "Check the user");
        assertRefused(lab.start(graderAt(tls("127.0.0.1").replace("amqps", "amqp"))), "another protocol");
        assertRefused(lab.start(graderAt(right.replace("amqp", "amqps"))), "another protocol");
        assertRefused(lab.start(graderAt(right + "-other")), "refused", "juez-other");
        assertRefused(lab.start(graderAt(right.replace("amqp", "http"))), "must look like");
        assertRefused(lab.start(graderAt(right, "--brokr=" + right.replace("@", " x@"))), "Did you mean");
        assertRefused(lab.start(graderAt(right, "--give-up", right)), "--give-up");
    }

    @Test
    void aSubmissionCannotPutThePasswordInItsReport() throws IOException {
        lab.worker();
        lab.write("a.py", "import os, sys\nsys.exit(os.environ.get('JUEZ_BROKER', 'no address'))\n");

        var grader = lab.grade("doble", "a.py", "--html", "page.html");

        assertThat(grader.entries(0).get(0).reason().detail()).isEqualTo("no address");
        assertThat(TextFiles.read(lab.path("page.html"))).doesNotContain(RabbitNode.PASSWORD);
    }

    @Test
    void theManualGivesTheSettingsThatTheseTestsRunUnder() {
        assertThat(TextFiles.read(Checkout.path("docs/reference/cluster.md")))
                .contains("set_permissions -p juez juez '" + String.join("' '", RabbitNode.PERMISSIONS) + "'")
                .contains(RabbitNode.MESSAGE_LIMIT);
    }
}
