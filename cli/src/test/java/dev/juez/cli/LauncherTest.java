package dev.juez.cli;

import static dev.juez.cli.CommandRun.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Checkout;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs a copy of {@code ./juez} in a checkout of one source, with scripts that stand in for Maven and Java. */
@Tag("slow")
class LauncherTest {
    private static final String MAVEN =
            "echo built >>builds; echo noise; mkdir -p cli/target/quick; : >cli/target/quick/juez.jar";
    private static final String JAVA = "for last; do :; done; echo \"$JUEZ_LANG $LC_ALL $last\"";

    @TempDir
    Path folder;

    private Path checkout;

    @BeforeEach
    void makeCheckout() throws IOException {
        Needs.programs("sh");
        checkout = folder.resolve("my checkout");
        for (var file : List.of("pom.xml", "cli/pom.xml", "cli/src/main/A.java")) {
            write(checkout.resolve(file), "");
        }
        Files.copy(Checkout.path("juez"), checkout.resolve("juez"), StandardCopyOption.COPY_ATTRIBUTES);
        var shared = "cli/src/main/dist/bin/juez";
        write(checkout.resolve(shared), Files.readString(Checkout.path(shared)));
        Files.createSymbolicLink(folder.resolve("link"), Path.of("my checkout/juez"));
        for (var tool : Map.of("mvn", MAVEN, "java", JAVA).entrySet()) {
            var script = write(folder.resolve("bin/" + tool.getKey()), "#!/bin/sh\n" + tool.getValue() + "\n");
            assertThat(script.toFile().setExecutable(true)).isTrue();
        }
    }

    private Process launch(Path javaHome) throws IOException {
        var builder = new ProcessBuilder(folder.resolve("link").toString(), "two words");
        builder.environment().clear();
        builder.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
        builder.environment().put("JAVA_HOME", javaHome.toString());
        builder.environment().put("LANG", "es_MX.UTF-8");
        return builder.start();
    }

    @Test
    void itBuildsOnceForTwoLaunchesAndAgainWhenASourceIsNewer() throws IOException, InterruptedException {
        for (var launched : List.of(launch(folder), launch(folder))) {
            assertThat(launched.getInputStream()).hasContent("es_MX.UTF-8 C.UTF-8 two words\n");
            assertThat(launched.waitFor()).isZero();
        }
        assertThat(checkout.resolve("builds")).hasContent("built\n");

        var built = Files.getLastModifiedTime(checkout.resolve("target/launcher/started"))
                .toInstant();
        Files.setLastModifiedTime(checkout.resolve("cli/src/main/A.java"), FileTime.from(built.plusSeconds(2)));

        assertThat(launch(folder).waitFor()).isZero();
        assertThat(checkout.resolve("builds")).hasContent("built\nbuilt\n");
    }

    @Test
    void aMissingJavaIsExplainedInTheUsersLanguage() throws IOException, InterruptedException {
        var launched = launch(folder.resolve("nowhere"));

        assertThat(new String(launched.getErrorStream().readAllBytes(), UTF_8)).contains("Instala Java");
        assertThat(launched.waitFor()).isEqualTo(2);
    }
}
