package dev.juez.classroom;

import static dev.juez.classroom.DownloadFixture.SUM;
import static dev.juez.classroom.DownloadFixture.WRONG;
import static dev.juez.classroom.DownloadFixture.files;
import static dev.juez.classroom.DownloadFixture.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StarterCodeTest {
    /** It passes the only secret case by chance, and fails the sample. */
    private static final String STARTER = "# Escribe aquí\nprint(5)\n";

    private DownloadFixture downloads;

    @BeforeEach
    void writeProblems(@TempDir Path folder) throws IOException {
        downloads = new DownloadFixture(folder);
    }

    @Test
    void theStarterEarnsNothingEvenIfSignedOrSavedAgain() throws IOException {
        var graded = downloads.grade(
                "p/suma",
                "ana/base.py",
                "# Ana Ruiz\r\n\r\nprint(5) \r\n",
                "ana/tarea.pdf",
                "%PDF",
                "beto/base.py",
                STARTER,
                "beto/tarea.py",
                "print(",
                "caro/base.py",
                STARTER.replace("print(5)", SUM));

        var book = Gradebook.of(Lookalikes.discounting(List.of(downloads.write("base.py", STARTER)))
                .withoutUntouchedStarters(graded.report()));

        assertThat(rows(book)).containsExactly("ana NOT_GRADED", "beto 0", "caro 100");
        assertThat(book.notices())
                .extracting(notice -> notice.entry().orElseThrow().file())
                .containsExactly("ana/base.py", "ana/tarea.pdf");
    }

    @Test
    void aWrongProgramThatMostSentBesideTheirOwnIsTheStarter() throws IOException {
        var book = downloads.grade(
                "p/suma",
                "ana/base.py",
                STARTER,
                "beto/base.py",
                STARTER,
                "beto/tarea.py",
                WRONG,
                "caro/base.py",
                STARTER,
                "caro/tarea.py",
                SUM);

        assertThat(rows(book)).containsExactly("ana NOT_GRADED", "beto 0", "caro 100");
    }

    @Test
    void equalWrongProgramsWithNothingBesideThemAreGraded() throws IOException {
        assertThat(rows(downloads.grade("p/suma", files("ana/a.py!, beto/a.py!, caro/a.py!"))))
                .containsExactly("ana 0", "beto 0", "caro 0");
    }
}
