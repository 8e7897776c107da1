package dev.juez.files.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
    void everyUsualEncodingGivesTheSameText(String charset, boolean marked) {
        var saved = (marked ? "\uFEFF" : "") + "año\r\n¿sí?\rfin\n";

        assertThat(TextFiles.decode(saved.getBytes(Charset.forName(charset)))).isEqualTo("año\n¿sí?\nfin\n");
    }

    @ParameterizedTest
    @CsvSource({"UTF-16LE", "UTF-16BE"})
    void aLongFileInUtf16IsStreamedAsUtf8(String charset) throws IOException {
        var text = "año \uD83D\uDE00\n".repeat(5000);
        var file = Files.write(folder.resolve("1.in"), ("\uFEFF" + text).getBytes(Charset.forName(charset)));

        try (var in = TextFiles.openAsUtf8(file)) {
            assertThat(in).hasBinaryContent(text.getBytes(UTF_8));
        }
    }

    @Test
    void aStrayByteLeavesTheRestAsUtf8() {
        var bytes = "Muñoz aÃ±os".getBytes(Charset.forName("ISO-8859-1"));

        assertThat(TextFiles.decode(bytes)).isEqualTo("Muñoz años");
    }

    @Test
    void aStatedEncodingIsBelievedUnlessTheBytesAreUtf8() {
        var stated = Charset.forName("IBM850");

        assertThat(TextFiles.decode("años".getBytes(stated), stated)).isEqualTo("años");
        assertThat(TextFiles.decode("años".getBytes(Charset.forName("UTF-8")), stated))
                .isEqualTo("años");
    }

    @Test
    void aFilePastTheLimitIsRefused() throws IOException {
        var file = Files.write(folder.resolve("big"), new byte[TextFiles.MAX_BYTES + 1]);

        assertThatThrownBy(() -> TextFiles.read(file)).hasMessageContaining("larger than 4 MiB");
    }

    @Test
    void aMissingFileIsNamed() {
        var file = folder.resolve("absent.yaml");

        assertThatThrownBy(() -> TextFiles.read(file)).hasMessageStartingWith(file + ": there is no such file");
    }
}
