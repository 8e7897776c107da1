package dev.juez.cli.cluster;

import dev.juez.checker.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test with a lab of its own. */
abstract class InLab {
    Lab lab;

    @BeforeEach
    void openLab(@TempDir Path folder) throws IOException {
        lab = new Lab(folder);
    }

    @AfterEach
    void closeLab() {
        if (lab != null) {
            lab.close();
        }
    }

    /** Each entry as its file, its verdict and the code of its reason. */
    static List<String> told(List<Report.Entry> entries) {
        return entries.stream()
                .map(entry -> Path.of(entry.file()).getFileName() + " " + entry.verdict()
                        + (entry.reason() == null ? "" : " " + entry.reason().code()))
                .toList();
    }

    static List<String> workers(List<Report.Entry> entries) {
        return entries.stream().map(entry -> entry.origin().worker()).toList();
    }
}
