package dev.juez.cluster;

import dev.juez.checker.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a {@link TestCluster} of its own. These tests are slow because they need a real broker. */
@Tag("slow")
abstract class ClusterTestBase {
    TestCluster cluster;

    @BeforeEach
    void openCluster(@TempDir Path folder) throws IOException {
        cluster = new TestCluster(folder);
    }

    @AfterEach
    void closeCluster() {
        if (cluster != null) {
            cluster.close();
        }
    }

    /** Each entry as its file, its verdict and the code of its reason. */
    static List<String> summaries(List<Report.Entry> entries) {
        return entries.stream()
                .map(entry -> Path.of(entry.file()).getFileName() + " " + entry.verdict()
                        + (entry.reason() == null ? "" : " " + entry.reason().code()))
                .toList();
    }

    static List<String> workers(List<Report.Entry> entries) {
        return entries.stream().map(entry -> entry.origin().worker()).toList();
    }
}
