package dev.juez.files.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.Content;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
        var file = Files.writeString(folder.resolve("report.json"), "old");

        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("the disk is full");

        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("report.json");
    }

    @Test
    void missingFoldersAreMade() {
        var file = folder.resolve("a/b/report.json");

        AtomicFile.write(file, Content.of("año"));

        assertThat(file).usingCharset(UTF_8).hasContent("año");
    }

    @Test
    void aLinkKeepsPointingAtTheNewContent() throws IOException {
        var file = Files.writeString(folder.resolve("real"), "old");
        var link = Files.createSymbolicLink(folder.resolve("link"), file);

        AtomicFile.write(link, Content.of("new"));

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
    }

    @Test
    void aPrivateFileStaysPrivate() throws IOException {
        var file = Files.writeString(folder.resolve("grades.json"), "old");
        var ownerOnly = PosixFilePermissions.fromString("rw-------");
        Files.setPosixFilePermissions(file, ownerOnly);

        AtomicFile.write(file, Content.of("new"));

        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(ownerOnly);
    }
}
