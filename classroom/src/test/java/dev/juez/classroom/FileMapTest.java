package dev.juez.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileMapTest {
    @TempDir
    Path folder;

    private FileMap map(String text) throws IOException {
        return FileMap.read(Files.writeString(folder.resolve("mapa.csv"), text));
    }

    @Test
    void aLineGivesTheStudentTheProblemOrBoth() throws IOException {
        var map = map("Problema;Archivo;Estudiante\nsuma;a.cpp;Ruiz, Ana\n\n;b (1).py;Beto\n;c.py;\nresta;d.c\n");

        assertThat(map.lines())
                .extracting(line -> line.place().line() + " " + line.file() + " "
                        + line.student().orElse("-") + " " + line.problem().orElse("-"))
                .containsExactly("2 a.cpp Ruiz, Ana suma", "4 b (1).py Beto -", "6 d.c - resta");
    }

    @Test
    void whatIsMissingIsNamed() {
        assertThatThrownBy(() -> map("a.cpp,Ana\n")).hasMessageContaining("needs a column `file`");
        assertThatThrownBy(() -> map("file,student\n,Ana\n"))
                .hasMessageContaining("mapa.csv:2: this row names no file");
    }
}
