package dev.juez.formats.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.Content;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackageFilesTest {
    /** Repeats of every length and distance, among bytes so unevenly common that codes must be cut short. */
    private static byte[] awkward(int size) {
        var random = new Random(size);
        var bytes = new byte[size];
        for (int at = 0; at < size; ) {
            int distance = 1 + random.nextInt(1 << random.nextInt(17));
            int repeated = random.nextInt(20) == 0 && distance <= at ? random.nextInt(400) : 0;
            bytes[at++] = (byte) (Long.numberOfTrailingZeros(random.nextLong()) * 23);
            for (; repeated > 0 && at < size; repeated--, at++) {
                bytes[at] = bytes[at - distance];
            }
        }
        return bytes;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 9, 300, 65_536, 3_000_000})
    void theJdkReadsBackWhatWasPut(int size, @TempDir Path folder) throws IOException {
        var packageFiles = new PackageFiles();
        packageFiles.put("año/1.in", Content.of(awkward(size)));
        var file = Files.write(folder.resolve("a.zip"), packageFiles.zip().bytes());

        try (var zip = new java.util.zip.ZipFile(file.toFile())) {
            var entry = zip.getEntry("año/1.in");
            assertThat(Arrays.mismatch(zip.getInputStream(entry).readAllBytes(), awkward(size)))
                    .isEqualTo(-1);
            assertThat(entry.getTimeLocal()).hasToString("2020-01-01T00:00");
            assertThat(entry.getCompressedSize()).isLessThanOrEqualTo(Math.max(300, size / 4));
        }
    }
}
