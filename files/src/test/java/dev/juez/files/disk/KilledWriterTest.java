package dev.juez.files.disk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.Content;
import dev.juez.testing.Jvm;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every command writes through AtomicFile or FolderTrees, so these tests cover any command that is killed. */
class KilledWriterTest {
    @TempDir
    Path folder;

    /** Stops in the middle of writing, and says so. */
    public static void main(String[] arguments) {
        write(arguments[0], Path.of(arguments[1]), out -> {
            out.write(new byte[100_000]);
            System.out.println();
            System.in.transferTo(out);
            LockSupport.parkNanos(Duration.ofMinutes(1).toNanos());
        });
    }

    private static void write(String kind, Path folder, Content content) {
        switch (kind) {
            case "file" -> AtomicFile.write(folder.resolve("made"), content);
            case "new folder" -> FolderTrees.create(folder.resolve("made"), Map.of("file", content));
            default -> FolderTrees.create(folder, Map.of("made", content));
        }
    }

    private Process stuck(String kind) throws IOException {
        var writer = new ProcessBuilder(Jvm.command(List.of(), KilledWriterTest.class, kind, folder)).start();
        assertThat(writer.getInputStream().read()).isNotNegative();
        return writer;
    }

    @ParameterizedTest
    @ValueSource(strings = {"file", "new folder", "empty folder"})
    void theNextRunWorksAndClearsWhatAKilledOneLeft(String kind) throws IOException, InterruptedException {
        stuck(kind).destroyForcibly().waitFor();
        assertThat(folder.resolve("made")).doesNotExist();
        write(kind, folder, Content.of("whole"));
        assertThat(folder.toFile().list()).containsExactly("made");
    }

    @Test
    void aRunningWritersDraftIsSparedAndCtrlCRemovesIt() throws IOException, InterruptedException {
        var writer = stuck("file");
        write("file", folder, Content.of("whole"));
        assertThat(folder.toFile().list()).hasSize(2);
        writer.destroy();
        writer.waitFor();
        assertThat(folder.toFile().list()).containsExactly("made");
        assertThat(folder.resolve("made")).hasContent("whole");
    }
}
