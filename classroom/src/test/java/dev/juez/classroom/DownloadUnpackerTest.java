package dev.juez.classroom;

import static dev.juez.classroom.DownloadFixture.SUM;
import static dev.juez.classroom.DownloadFixture.refusals;
import static dev.juez.classroom.DownloadFixture.rows;
import static dev.juez.classroom.DownloadFixture.zip;
import static dev.juez.classroom.DownloadFixture.zipIn;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DownloadUnpackerTest {
    private DownloadFixture downloads;

    @BeforeEach
    void writeProblems(@TempDir Path folder) throws IOException {
        downloads = new DownloadFixture(folder);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,NFC,/", "UTF-8,NFD,/", "IBM850,NFC,\\", "windows-1252,NFC,/", "unflagged,NFD,/"})
    void accentsSurviveEveryEncoding(String encoding, Normalizer.Form form, String separator) throws IOException {
        boolean unflagged = encoding.equals("unflagged");
        var entries = Stream.of("Ángel Muñoz", "José", "Úrsula")
                .map(name -> Normalizer.normalize(name, form) + separator + "a.py")
                .flatMap(name -> Stream.of(
                        unflagged ? new String(name.getBytes(UTF_8), StandardCharsets.ISO_8859_1) : name, SUM));
        var zip = downloads.write(
                "e.zip", zipIn(unflagged ? StandardCharsets.ISO_8859_1 : Charset.forName(encoding), entries.toArray()));

        assertThat(rows(downloads.grade("p/suma", List.of(zip))))
                .containsExactly("Ángel Muñoz 100", "José 100", "Úrsula 100");
    }

    @Test
    void oneBadFileNeverStopsTheClass() throws IOException {
        var nested = zip("a.py", SUM);
        for (int level = 0; level < 4; level++) {
            nested = zip("z.zip", nested);
        }
        var many = IntStream.range(0, 5001)
                .boxed()
                .flatMap(n -> Stream.of(n + ".txt", ""))
                .toArray();
        var cut = zip("a.py", SUM.repeat(50));
        cut[40] ^= 0x55;

        var book = downloads.grade(
                "p/suma",
                "clase/ana/a.py",
                SUM,
                "clase/beto/../../../escaped.py",
                SUM,
                "../caro.py",
                SUM,
                "/dani.py",
                SUM,
                "clase/eva.zip",
                "not a zip",
                "clase/fer.zip",
                nested,
                "clase/gus.zip",
                zip(many),
                "clase/hugo.zip",
                zip("a.py", new byte[33 << 20]),
                "clase/ines.zip",
                cut,
                "clase/juan.zip",
                zip(),
                "clase/kike/" + "x".repeat(300) + ".py",
                SUM);

        assertThat(rows(book))
                .startsWith("ana 100")
                .hasSize(11)
                .filteredOn(row -> row.endsWith("NOT_GRADED"))
                .hasSize(10);
        assertThat(refusals(book))
                .extracting(line -> line.replaceFirst(".* ", ""))
                .containsExactlyInAnyOrder(
                        "bad-path",
                        "bad-path",
                        "bad-path",
                        "damaged",
                        "zip-nesting",
                        "zip-size",
                        "too-large",
                        "damaged",
                        "empty-zip",
                        "unreadable");
    }

    @Test
    void aLinkIsNeverFollowed() throws IOException {
        var model = downloads.write("model.py", SUM);
        downloads.write("clase/ana/a.py", SUM);
        Files.createSymbolicLink(
                Files.createDirectory(downloads.folder.resolve("clase/beto")).resolve("b.py"), model);
        try (var zip = new ZipArchiveOutputStream(downloads.folder.resolve("clase/caro.zip"))) {
            var link = new ZipArchiveEntry("c.py");
            link.setUnixMode(0xA1FF);
            zip.putArchiveEntry(link);
            zip.write(model.toString().getBytes(UTF_8));
            zip.closeArchiveEntry();
        }

        assertThat(refusals(downloads.grade("p/suma", List.of(downloads.folder.resolve("clase")))))
                .containsExactly("beto/b.py link", "caro.zip/c.py link");
    }

    @Test
    void aDownloadThatIsNoZipOrIsEmptyIsRefused() throws IOException {
        var cut = downloads.write("cut.zip", Arrays.copyOf(zip("a.py", SUM), 60));

        assertThatThrownBy(() -> downloads.grade("p/suma", List.of(cut)))
                .hasMessageContainingAll("cut.zip", "Download it again");
        assertThatThrownBy(() -> downloads.grade("p/suma", "__MACOSX/x", "")).hasMessageContaining("nothing to grade");
    }

    @Test
    void aNoteThatQuotesCodeIsNeitherAZeroNorPartOfTheProgram() throws IOException {
        var note = "Profe: no me salió el print(a + b), perdón";

        var book = downloads.grade(
                "p/suma", "ana/nota.txt", note, "beto/a.py", SUM, "beto/nota.txt", note, "caro/codigo.txt", SUM);

        assertThat(rows(book)).containsExactly("ana NOT_GRADED", "beto 100", "caro 100");
    }
}
