package dev.juez.classroom;

import static dev.juez.classroom.DownloadFixture.files;
import static dev.juez.classroom.DownloadFixture.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NumberedExercisesTest {
    @TempDir
    Path folder;

    private List<String> gradeNumbered(String names) throws IOException {
        var download = new DownloadFixture(folder);
        Files.move(folder.resolve("p/suma"), folder.resolve("p/1-suma"));
        Files.move(folder.resolve("p/producto"), folder.resolve("p/2-producto"));
        return rows(download.grade("p", files(names)));
    }

    @Test
    void aNumberSettlesAWrongProgramUnlessItsMeaningIsInDoubt() throws IOException {
        assertThat(gradeNumbered(
                        "ana/ej1.py+, ana/Ejercicio_02.py!, beto/p1.py!, beto/p2.py*, caro/ej1.py*, caro/ej2.py!, "
                                + "dani/ej1y2.py!, eva/p2.py!, fer/tarea2.py!, gil/ej1.py+, gil/ej2.py+"))
                .containsExactly(
                        "ana 100 0",
                        "beto 0 100",
                        "caro NOT_GRADED 100",
                        "dani NOT_GRADED NOT_GRADED",
                        "eva NOT_GRADED NOT_GRADED",
                        "fer NOT_GRADED NOT_GRADED",
                        "gil 100 0");
    }

    @Test
    void aNumberedProblemIsKnownByItsNameAlone() throws IOException {
        assertThat(gradeNumbered("ana/suma.py!, ana/producto.py!, beto/suma.py*"))
                .containsExactly("ana 0 0", "beto 0 NOT_SENT");
    }

    @Test
    void aNumberThatTheClassUsesForAnotherProblemIsNotTrusted() throws IOException {
        assertThat(gradeNumbered("ana/ej1.py*, beto/ej1.py!"))
                .containsExactly("ana NOT_SENT 100", "beto NOT_GRADED NOT_GRADED");
    }

    @Test
    void theOrderOfFolderNamesIsNoNumber() throws IOException {
        assertThat(rows(new DownloadFixture(folder).grade("p", files("ana/ej1.py!, beto/suma.py+"))))
                .startsWith("ana NOT_GRADED NOT_GRADED");
    }
}
