package dev.juez.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.concurrent.ThreadPool;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenCommandTest {
    @Test
    void theBrowserIsGivenAnAddressThatServesThePage(@TempDir Path folder) throws Exception {
        var given = folder.resolve("address");
        var browser = CommandRun.write(
                folder.resolve("browser"), "#!/bin/sh\necho \"$1\" >\"$0.part\"\nmv \"$0.part\" '" + given + "'\n");
        assertThat(browser.toFile().setExecutable(true)).isTrue();

        var command = ThreadPool.startAlone(() -> CommandRun.withEnvironment(
                Map.of("BROWSER", browser.toString()), "", "open", folder.resolve("course")));
        try {
            for (int tries = 0; tries < 600 && !Files.exists(given); tries++) {
                Thread.sleep(50);
            }
            try (var page = URI.create(Files.readString(given).strip()).toURL().openStream()) {
                assertThat(page.readAllBytes()).asString().contains("page/app.js");
            }
            assertThat(folder.resolve("course")).isEmptyDirectory();
        } finally {
            command.cancel(true);
        }
    }
}
