package dev.juez.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Checkout;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportAndImportCommandsTest {
    private static final Path CRUISE = Checkout.path("cases/cruise");

    @TempDir
    Path folder;

    @Test
    void aProblemGoesOutAndComesBack() {
        var zip = folder.resolve("cruise.zip");
        var exported = CommandRun.of("export", CRUISE, "--format", "plain", "--out", zip);
        var imported = CommandRun.of("import", zip, folder.resolve("back"), "--lang", "es");

        assertThat(exported.out()).contains("cruise: exported as plain");
        assertThat(exported.err()).contains("warning:", "judging.yaml");
        assertThat(imported.out()).contains("cruise: importado en");
        assertThat(folder.resolve("back/data/secret/02-full/test_group.yaml"))
                .content()
                .contains("max_score: 70");
    }

    @Test
    void aMisspeltFormatGetsASuggestion() {
        var run = CommandRun.of("export", CRUISE, "--format", "omegap", "--out", folder.resolve("a.zip"));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("Did you mean `omegaup`");
    }
}
