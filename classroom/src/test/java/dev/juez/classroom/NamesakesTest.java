package dev.juez.classroom;

import static dev.juez.classroom.DownloadFixture.files;
import static dev.juez.classroom.DownloadFixture.rows;
import static dev.juez.classroom.DownloadFixture.zip;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** People whose names are equal or alike, in one or several downloads and lists. */
class NamesakesTest {
    private DownloadFixture downloads;

    @BeforeEach
    void writeProblems(@TempDir Path folder) throws IOException {
        downloads = new DownloadFixture(folder);
    }

    private List<Path> twoCourses() throws IOException {
        return List.of(
                downloads.moodle("P3A-Suma-501.zip", "Eva Paz_101+, Ana_102+, Beto_103+"),
                downloads.moodle("P3B-Suma-502.zip", "Eva Paz_201!, Caro_202+, Dani_203+"));
    }

    @Test
    void aLongerNameIsSomeoneElsesButTheAssignmentsWordsAreNoPartOfIt() throws IOException {
        downloads.rosters("lista.txt", "María López\nBeto Gil\nCaro Sol\nDani Mar\n");

        var book = downloads.grade(
                "p/suma",
                files("Ana Maria Lopez.py+, bucles_BetoGil.py+, bucles caro sol.py!, dani_mar_suma_bucles.py+"));

        assertThat(rows(book))
                .containsExactly(
                        "María López NOT_SENT", "Beto Gil 100", "Caro Sol 0", "Dani Mar 100", "Ana Maria Lopez 100");
    }

    @Test
    void eachCoursesEvaKeepsHerOwnGradesAcrossAssignments() throws IOException {
        var zips = new ArrayList<>(twoCourses());
        zips.add(downloads.moodle("P3A-Producto-503.zip", "Eva Paz_301!, Ana_302*, Beto_303*"));
        zips.add(downloads.moodle("P3B-Producto-504.zip", "Eva Paz_401*, Caro_402*"));

        assertThat(rows(downloads.grade("p", zips)))
                .hasSize(6)
                .contains("Eva Paz#101 0 100", "Eva Paz#201 100 0", "Ana#102 100 100");
    }

    @Test
    void twoFoldersAreTwoClassesUnlessTheyShareMostNames() throws IOException {
        var first = downloads.write("lunes.zip", zip(files("eva/a.py+, ana/a.py+, beto/a.py+")));
        var other = downloads.write("martes.zip", zip(files("eva/a.py!, caro/a.py+, dani/a.py+")));
        var again = downloads.write("otra vez.zip", zip(files("eva/a.py!, ana/a.py+")));

        assertThat(rows(downloads.grade("p/suma", List.of(first, other))))
                .contains("eva#lunes.zip 100", "eva#martes.zip 0");
        assertThat(rows(downloads.grade("p/suma", List.of(first, again))))
                .containsExactly("ana 100", "beto 100", "eva 0");
    }

    @Test
    void aMapJoinsTwoRowsThatAreOnePersons() throws IOException {
        downloads.map = FileMap.read(
                        downloads.write("map.csv", "file,student\nEva Paz_201_assignsubmission_file,101\n"))
                .lines();

        assertThat(rows(downloads.grade("p/suma", twoCourses()))).hasSize(5).contains("Eva Paz#101 0");
    }

    @Test
    void eachGroupsListHasItsOwnEva() throws IOException {
        downloads.rosters("3B.txt", "Eva Paz\nCaro\nDani\nFede\n", "3A.txt", "Eva Paz\nAna\nBeto\n");

        assertThat(rows(downloads.grade("p/suma", twoCourses())))
                .containsExactly(
                        "Eva Paz#201 0",
                        "Caro#202 100",
                        "Dani#203 100",
                        "Fede NOT_SENT",
                        "Eva Paz#101 100",
                        "Ana#102 100",
                        "Beto#103 100");
    }

    @Test
    void anEvaWhoSentNothingDoesNotGetTheOtherCoursesEvasGrade() throws IOException {
        var zips = List.of(
                downloads.moodle("a.zip", "Ana_102+, Beto_103+"), twoCourses().get(1));
        var sheet = "Identifier,Full name,Grade,Maximum grade\nParticipant 101,Eva Paz,,10\nParticipant 102,Ana,,10\n";
        var filled = Worksheet.read(downloads.write("hoja.csv", sheet), Optional.empty())
                .fill(downloads.grade("p/suma", zips), Locale.ENGLISH, Optional.empty());
        assertThat(filled.content().bytes())
                .asString()
                .isEqualTo("Identifier,Full name,Grade,Maximum grade\nParticipant 102,Ana,10.00,10\n");

        downloads.rosters("3A.txt", "Eva Paz\nAna\nBeto\n");
        assertThat(rows(downloads.grade("p/suma", zips))).contains("Eva Paz NOT_SENT", "Eva Paz#201 0");
    }

    @Test
    void whereTheRosterHasTheDownloadsIdsAnotherIdIsAnotherPerson() throws IOException {
        downloads.rosters("hoja.csv", "Identifier,Full name\nParticipant 1,Eva Paz\nParticipant 2,Ana\n");

        assertThat(rows(downloads.grade("p/suma", List.of(downloads.moodle("a.zip", "Eva Paz_9+, Ana_2+")))))
                .containsExactly("Eva Paz#1 NOT_SENT", "Ana#2 100", "Eva Paz#9 100");
    }
}
