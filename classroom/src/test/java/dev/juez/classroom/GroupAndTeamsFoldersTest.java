package dev.juez.classroom;

import static dev.juez.classroom.DownloadFixture.SUM;
import static dev.juez.classroom.DownloadFixture.files;
import static dev.juez.classroom.DownloadFixture.refusals;
import static dev.juez.classroom.DownloadFixture.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Downloads whose first folders are not students': groups', and those of Microsoft Teams. */
class GroupAndTeamsFoldersTest {
    private DownloadFixture downloads;

    @BeforeEach
    void writeProblems(@TempDir Path folder) throws IOException {
        downloads = new DownloadFixture(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            p/suma | 3A/ana.py+, 3A/eva.py+, 3B/eva.py!                            | ana 100,eva#3A 100,eva#3B 0
            p/suma | c/1º ESO A/ana/a.py+, c/1º ESO A/beto/a.py!, c/2-B/caro/a.py+ | ana 100,beto 0,caro 100
            p      | Grupo A/ana/suma.py+, Grupo A/beto/suma.py!, Grupo B/eva/suma.py+ | ana NOT_SENT 100,beto NOT_SENT 0,eva NOT_SENT 100
            p/suma | Primero A/Ana Ruiz.py+, Primero A/Beto Gil.py!, Primero B/Eva.py+ | Ana Ruiz 100,Beto Gil 0,Eva 100
            p/suma | Mañana/3A/a1.py+, Mañana/3A/eva.py!, Tarde/3B/ana.py+, Tarde/3B/eva.py+ | a1 100,ana 100,eva#Mañana/3A 0,eva#Tarde/3B 100
            p/suma | 3A/alumno1.py+, 3A/alumno2.py!, 3B/alumno3.py+                | alumno1 100,alumno2 0,alumno3 100
            p/suma | Lunes Tarde/ana/main.py+, Lunes Tarde/beto/main.py!, Martes Tarde/eva/main.py+ | ana 100,beto 0,eva 100
            p/suma | ana.py+, beto.py+, late/caro.py+, late/dani.py!               | ana 100,beto 100,caro 100,dani 0
            p/suma | ana/suma.py+, beto/suma.py+, tarde/dani.py!, tarde/eva.py+    | ana 100,beto 100,dani 0,eva 100
            p/suma | ana/ej1.py!, ana/ej2.py+, beto/suma_v1.py!, beto/suma_final.py+ | ana 100,beto 100
            p/suma | Ana Ruiz/bueno.py+, Ana Ruiz/malo.py!, Beto Gil/uno.py+, Beto Gil/dos.py! | Ana Ruiz 100,Beto Gil 100
            """)
    void groupsAreToldFromStudents(String problems, String names, String expected) throws IOException {
        assertThat(rows(downloads.grade(problems, files(names)))).containsExactly(expected.split(",", -1));
    }

    @Test
    void foldersInDoubtAreRefusedUntilARosterOrAPatternSettlesThem() throws IOException {
        var work = files("c/rojo/ana.py+, c/rojo/beto.py!, c/azul/caro.py+, c/azul/dani.py!");
        assertThatThrownBy(() -> downloads.grade("p/suma", work))
                .hasMessageContainingAll("`azul`", "--pattern '*/{group}/{student}'", "--pattern '*/{student}'");

        downloads.rosters("lista.txt", "Ana\nBeto\nCaro\nDani\n");
        assertThat(rows(downloads.grade("p/suma", work))).containsExactly("Ana 100", "Beto 0", "Caro 100", "Dani 0");

        downloads.roster = Optional.empty();
        downloads.pattern = Optional.of("*/{group}/{student}");
        assertThat(rows(downloads.grade("p/suma", work))).containsExactly("ana 100", "beto 0", "caro 100", "dani 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Los Pumas | Los Pumas/ana/main.py+, Los Pumas/beto/main.py!, Mis Rosas/eva/main.py+, Mis Rosas/dani/main.py+
            otros     | ana/suma.py+, beto/suma.py+, caro/suma.py+, otros/eva.py+, otros/dani.py!
            Los Pumas | Los Pumas/ana.py+, Los Pumas/beto.py!, Mis Rosas/eva.py+, Mis Rosas/dani.py+
            otros     | ana.py+, beto.py+, otros/caro.py+, otros/dani.py!
            """)
    void aFolderThatMayHoldSeveralPeopleIsNotOneStudents(String folder, String names) {
        assertThatThrownBy(() -> downloads.grade("p/suma", files(names)))
                .hasMessageContainingAll("`" + folder + "`", "--pattern");
    }

    @Test
    void aScriptBesideASourceIsGradedUnlessItOnlyRunsIt() throws IOException {
        var script = "#!/bin/sh\nread a b\necho $((a + b))\n";
        var book = downloads.grade(
                "p/suma", "ana/suma.sh", script, "ana/a.py", "print()", "eva/run.sh", script, "eva/a.py", "print()");

        assertThat(rows(book)).containsExactly("ana 100", "eva 0");
    }

    @Test
    void namesakesInTwoGroupsNeverShareAFile() throws IOException {
        downloads.pattern = Optional.of("{group}/{student}");

        var book = downloads.grade("p/suma", "x/ana/parte.py", SUM, "y/ana/main.py", "import parte\nprint()");

        assertThat(rows(book)).containsExactly("ana#x 100", "ana#y JUDGE_ERROR");
        assertThat(DownloadFixture.refusals(book)).containsExactly("y/ana/main.py missing-library");
    }

    @Test
    void aFolderSplitByAMapGivesNobodyAClassmatesFile() throws IOException {
        downloads.map = FileMap.read(downloads.write("map.csv", "file,student\nuno.py,Ana\ndos.py,Beto\n"))
                .lines();

        var book = downloads.grade("p/suma", "x/uno.py", SUM, "x/dos.py", "import uno\nprint()", "caro/a.py", SUM);

        assertThat(rows(book)).containsExactly("Ana 100", "Beto NOT_GRADED", "caro 100");
        assertThat(book.standings().get(1).grades().get(0).entries().get(0).sources())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Student Work/Submitted files/,Student Work/Working files/,Version", "Enviados/,Borradores/,Versión"})
    void teamsLastVersionOfThisAssignmentCountsAndNoDraft(String sent, String drafts, String version)
            throws IOException {
        var names = "S/Ana/Suma/V 9/a.py!, S/Ana/Suma/V 10/a.py+, S/Beto/Suma/V 1/a.py+, S/Beto/Suma/V 2/a.py!, "
                + "S/Beto/Suma 2/V 3/a.py+, W/Beto/Suma/a.py+, W/Caro/Suma/a.py+, W/Dani/Ensayo/a.py+";

        var book = downloads.grade(
                "p/suma",
                files(names.replace("V ", version + " ").replace("S/", sent).replace("W/", drafts)));

        assertThat(book.course().layouts()).containsExactly("teams");
        assertThat(rows(book)).containsExactly("Ana 100", "Beto 0", "Caro NOT_GRADED");
        assertThat(refusals(book)).containsExactly(drafts + "Caro/Suma/a.py draft");
    }

    @Test
    void teamsAssignmentsThatNameNoProblemAreRefused() {
        var work = files("Submitted files/Ana/T1/Version 1/a.py+, Submitted files/Ana/T2/Version 1/a.py!");

        assertThatThrownBy(() -> downloads.grade("p/suma", work)).hasMessageContainingAll("suma", "T1, T2");
    }
}
