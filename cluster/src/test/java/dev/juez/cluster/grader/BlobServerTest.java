package dev.juez.cluster.grader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.Code;
import dev.juez.cluster.protocol.Blob;
import dev.juez.files.Content;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlobServerTest {
    @AutoClose
    private final BlobServer server = new BlobServer();

    @TempDir
    Path folder;

    private Blob register(String text) throws IOException {
        server.register(new Code("a.py", Map.of("a.py", Files.writeString(folder.resolve("a.py"), text))));
        return new Blob(Content.of(text).sha256(), text.length());
    }

    @Test
    void aDescriptionNamesFilesByHashAndNeverByPath() throws IOException {
        var file = Files.writeString(folder.resolve("a.py"), "print(1)");

        var description = server.register(new Code("a.py", Map.of("a.py", file)));

        assertThat(server.readChunk(description, 0))
                .asString(UTF_8)
                .contains(Content.of(file).sha256())
                .doesNotContain(folder.toString());
    }

    @Test
    void aFileIsServedInChunksAsItWasWhenRegistered() throws IOException {
        var blob = register("#".repeat(Blob.CHUNK_BYTES) + "end");
        Files.writeString(folder.resolve("a.py"), "edited");

        assertThat(server.readChunk(blob, 0)).hasSize(Blob.CHUNK_BYTES);
        assertThat(server.readChunk(blob, Blob.CHUNK_BYTES)).asString(UTF_8).isEqualTo("end");
    }

    @Test
    void anUnknownBlobOrAnOffsetOutsideTheFileGivesNothing() throws IOException {
        var blob = register("abc");

        assertThat(server.readChunk(new Blob("0".repeat(64), 3), 0)).isEmpty();
        assertThat(List.of(-1L, 3L, Long.MAX_VALUE))
                .allSatisfy(offset -> assertThat(server.readChunk(blob, offset)).isEmpty());
    }

    @Test
    void aMissingFileIsNamed() {
        var missing = folder.resolve("a.py");

        assertThatThrownBy(() -> server.register(new Code("a.py", Map.of("a.py", missing))))
                .isInstanceOfSatisfying(
                        BlobServer.UnreadableFileException.class,
                        failure -> assertThat(failure.file()).isEqualTo(missing.toString()));
    }
}
