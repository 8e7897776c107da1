package dev.juez.classroom;

import static dev.juez.classroom.DownloadFixture.SUM;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.zip.ArchiveRepacker;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OtherArchivesTest {
    @TempDir
    Path folder;

    private static byte[] tarGz(String name, byte type, String content) throws IOException {
        return tarGz(new TarArchiveEntry(name, type), content);
    }

    private static byte[] tarGz(TarArchiveEntry entry, String content) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var tar = new TarArchiveOutputStream(new GZIPOutputStream(bytes))) {
            entry.setSize(content.length());
            tar.putArchiveEntry(entry);
            tar.write(content.getBytes(UTF_8));
            tar.closeArchiveEntry();
        }
        return bytes.toByteArray();
    }

    private byte[] sevenZ(char[] password) throws IOException {
        var file = folder.resolve("made.7z");
        try (var archive = new SevenZOutputFile(file.toFile(), password)) {
            var entry = new SevenZArchiveEntry();
            entry.setName("tarea/a.py");
            archive.putArchiveEntry(entry);
            archive.write(SUM.getBytes(UTF_8));
            archive.closeArchiveEntry();
        }
        return Files.readAllBytes(file);
    }

    @Test
    void theyAreOpenedUnderTheGuardsOfAZip() throws IOException {
        var whole = tarGz("./a.py", TarConstants.LF_NORMAL, SUM);
        var book = new DownloadFixture(folder)
                .grade(
                        "p/suma",
                        "ana.tar.gz",
                        whole,
                        "beto.7z",
                        sevenZ(null),
                        "caro.7z",
                        sevenZ("clave".toCharArray()),
                        "dani.tgz",
                        Arrays.copyOf(whole, whole.length - 6),
                        "eva.tgz",
                        tarGz("a.py", TarConstants.LF_SYMLINK, ""),
                        "fer.tgz",
                        tarGz("../a.py", TarConstants.LF_NORMAL, SUM));
        assertThat(DownloadFixture.rows(book)).startsWith("ana 100", "beto 100");
        assertThat(DownloadFixture.refusals(book))
                .containsExactly("caro.7z locked", "dani.tgz damaged", "eva.tgz/a.py link", "fer.tgz/../a.py bad-path");
    }

    @Test
    void aLargeFileOrHeaderStopsTheCopy() throws IOException {
        var large = "x".repeat(500_000);
        var commented = new TarArchiveEntry("a");
        commented.addPaxHeader("comment", large);
        for (var bytes : List.of(tarGz("a", TarConstants.LF_NORMAL, large), tarGz(commented, ""))) {
            var repacker = new ArchiveRepacker(100_000);
            assertThat(repacker.repack(Files.write(folder.resolve("a.tgz"), bytes), folder.resolve("a.zip")))
                    .isEqualTo(ArchiveRepacker.Outcome.TOO_LARGE);
            assertThat(repacker.bytesRead()).isLessThan(200_000);
        }
    }
}
