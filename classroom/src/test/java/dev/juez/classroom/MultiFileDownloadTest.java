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
    void looseFilesStayApartWhenEachIsNamed() throws IOException {
        var files = List.of(downloads.write("class/ana.py", SUM), downloads.write("class/beto.py", "import ana"));

        assertThat(refusals(downloads.grade("p/suma", files))).containsExactly("beto.py uses-loose-file");
    }
}
