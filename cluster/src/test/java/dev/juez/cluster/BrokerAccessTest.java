package dev.juez.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.BadInputException;
import dev.juez.files.text.TextFiles;
import dev.juez.testing.Checkout;
import dev.juez.testing.RabbitNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Connecting to the broker. {@link TestCluster#close} also checks that the password was never printed. */
class BrokerAccessTest extends ClusterTestBase {
    private static final String CLUSTER_PAGE = "docs/reference/cluster.md";

    private RunningGrader gradeAt(String address, Optional<Path> authority) throws IOException {
        cluster.write("a.py", TestCluster.RIGHT);
        var broker = new Broker(address, authority);
        return cluster.grade(
                "double", "a.py", new RemoteJudge.Options(broker, cluster.judgeOptions(), TestCluster.PATIENCE));
    }

    private String tls(String host) {
        return "amqps://juez:" + RabbitNode.PASSWORD + "@" + host + ":" + cluster.broker.tlsPort() + "/juez";
    }

    private void assertRefused(String address, Optional<Path> authority, String... words) {
        assertThatThrownBy(() -> gradeAt(address, authority))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(words)
                .hasMessageNotContaining(RabbitNode.PASSWORD);
    }

    @Test
    void tlsWorksOnlyWithATrustedCertificateThatNamesTheHost() throws IOException {
        var authority = Optional.of(cluster.broker.certificate());
        var worker = cluster.workerAt(tls("127.0.0.1"));
        worker.command().add(authority.get().toString());
        cluster.start(worker);

        assertThat(summaries(gradeAt(tls("127.0.0.1"), authority).entries())).containsExactly("a.py AC");
        assertRefused(tls("127.0.0.1"), Optional.empty(), "could not be trusted", "certification path");
        assertRefused(tls("127.0.0.2"), authority, "could not be trusted", "127.0.0.2 found");
    }

    @Test
    void aWrongAddressIsExplainedWithoutItsPassword() throws IOException {
        var right = cluster.broker.address();
        try (var notListening = new Socket()) {
            notListening.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            var silent = right.replace(":" + cluster.broker.port(), ":" + notListening.getLocalPort());
            assertRefused(silent, Optional.empty(), "does not answer");
        }
        assertRefused(right.replace("@", "x@"), Optional.empty(), "refused", "Check the user");
        assertRefused(tls("127.0.0.1").replace("amqps", "amqp"), Optional.empty(), "another protocol");
        assertRefused(right.replace("amqp", "amqps"), Optional.empty(), "another protocol");
        assertRefused(right + "-other", Optional.empty(), "refused", "juez-other");
    }

    @Test
    void theManualGivesTheSettingsThatTheseTestsRunUnder() {
        assertThat(TextFiles.read(Checkout.path(CLUSTER_PAGE)))
                .contains("set_permissions -p juez juez '" + String.join("' '", RabbitNode.PERMISSIONS) + "'")
                .contains(RabbitNode.MESSAGE_LIMIT);
    }
}
