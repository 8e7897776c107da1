package dev.juez.classroom;

import static dev.juez.classroom.DownloadFixture.SUM;
import static dev.juez.classroom.DownloadFixture.refusals;
import static dev.juez.classroom.DownloadFixture.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which files of a download make one program. */
class MultiFileDownloadTest {
    private DownloadFixture downloads;

    @BeforeEach
    void writeProblems(@TempDir Path folder) throws IOException {
        downloads = new DownloadFixture(folder);
    }

    @Test
    void theFilesThatADriverCallsAreOneProgramOfOneStudent() throws IOException {
        downloads.write("p/suma/include/python3/main.py", "import read, add\nprint(add.both(*read.numbers()))");
        downloads.write("class/ana/read.py", "def numbers():\n    return map(int, input().split())");
        downloads.write("class/ana/add.py", "def both(a, b):\n    return a + b");

        var book = downloads.grade("p/suma", List.of(downloads.folder.resolve("class")));

        assertThat(rows(book)).containsExactly("ana 100");
        assertThat(book.report().submissions()).hasSize(1);
    }

    @Test
    void oneFileAnswersEveryExerciseWhoseFunctionItDefines() throws IOException {
        downloads.write("f/doble/generators/tests.yaml", "function: twice(n) -> int\ncalls: [twice(2) -> 4]");
        downloads.write("f/mitad/generators/tests.yaml", "function: half(n) -> int\ncalls: [half(2) -> 1]");
        downloads.write("class/ana/tarea.py", "def twice(n): return 2 * n\ndef half(n): return n");
        downloads.write("class/beto/doble.py", "def twice(n): return n");
        downloads.write("class/beto/mitad.py", "def twice(n): return 2 * n\ndef half(n): return n // 2");

        var book = downloads.grade("f", List.of(downloads.folder.resolve("class")));

        assertThat(rows(book)).containsExactly("ana 100 0", "beto 0 100");
    }

    @Test
    void looseFilesStayApartWhenEachIsNamed() throws IOException {
        var files = List.of(downloads.write("class/ana.py", SUM), downloads.write("class/beto.py", "import ana"));

        assertThat(refusals(downloads.grade("p/suma", files))).containsExactly("beto.py uses-loose-file");
    }
}
