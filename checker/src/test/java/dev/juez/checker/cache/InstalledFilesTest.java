package dev.juez.checker.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstalledFilesTest {
    @TempDir
    Path library;

    private String stateFor(String source) {
        return new InstalledFiles().stateOf(List.of(library), false, List.of(source));
    }

    @Test
    void anAddOnCountsForTheProgramsThatNameItOrAnotherBesideIt() throws IOException {
        var module = Files.createDirectories(library.resolve("site-packages/geometry"))
                .resolve("area.py");
        Files.writeString(module, "PI = 3");
        Files.writeString(library.resolve("site-packages/course.py"), "import geometry");
        var user = stateFor("import course");
        var other = stateFor("print(1)");

        Files.writeString(module, "PI = 3.14");

        assertThat(stateFor("import course")).isNotEqualTo(user);
        assertThat(stateFor("print(1)")).isEqualTo(other);
    }
}
