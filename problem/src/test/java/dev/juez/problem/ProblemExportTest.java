package dev.juez.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.Progress;
import dev.juez.formats.PackageFormats;
import dev.juez.testing.Checkout;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProblemExportTest {
    @TempDir
    Path top;

    @Test
    void everyExportFormatHasAWriter() {
        assertThat(Stream.of(ExportFormat.values()).map(Enum::name))
                .containsExactlyElementsOf(Stream.of(PackageFormats.ExportTarget.values())
                        .map(Enum::name)
                        .toList());
    }

    @Test
    void anIcpcPackageGetsTheSpecAsItsValidator() throws IOException {
        var zip = top.resolve("cruise.zip");

        Problem.load(Checkout.path("cases/cruise")).export(ExportFormat.ICPC, zip, Progress.NONE);

        try (var files = FileSystems.newFileSystem(zip)) {
            assertThat(files.getPath("input_validators/spec.ctd")).content().startsWith("INT(1, 1000, n)");
            assertThat(files.getPath("generators/subtasks/01-short.ctd"))
                    .content()
                    .contains("ASSERT((k * m) <= 1000000)");
        }
    }
}
