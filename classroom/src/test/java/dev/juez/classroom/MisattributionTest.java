package dev.juez.classroom;

import static dev.juez.classroom.DownloadFixture.files;
import static dev.juez.classroom.DownloadFixture.rows;
import static dev.juez.classroom.DownloadFixture.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Downloads in which it would be easy to give a student someone else's grade, or an undeserved zero. */
class MisattributionTest {
    private DownloadFixture downloads;

    @BeforeEach
    void writeProblems(@TempDir Path folder) throws IOException {
        downloads = new DownloadFixture(folder);
    }

    private List<String> graded(String problems, String names) throws IOException {
        return rows(downloads.grade(problems, files(names)));
    }

    private void map(String lines) throws IOException {
        downloads.map = FileMap.read(downloads.write("map.csv", "file,student,problem\n" + lines))
                .lines();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Grupo A/ana/a.py+, Grupo A/beto/a.py!, Grupo B/ana/a.py!, Grupo B/caro.py+ | ana#Grupo A 100,ana#Grupo B 0,beto 0,caro 100
            Grupo 1/main.py+, Grupo 1/prueba.py!, Grupo 2/t/main.py!                   | Grupo 1 100,Grupo 2 0
            Ana Ruiz - T.py+, Beto Paz - T.py+, t - Caro Gil.py+, t - Dani Sol.py!, Eva Luz - T.py! | Ana Ruiz 100,Beto Paz 100,Caro Gil 100,Dani Sol 0,Eva Luz 0
            tarea/main.py+, tarea.py!, beto.py+                                        | beto 100,tarea#tarea.py 0,tarea 100
            ana/a.py+, beto/.git/HEAD!, caro/.DS_Store!, .vscode/tasks.json!           | ana 100,beto NOT_GRADED,caro NOT_GRADED
            ana/a.py+, beto/dist/javadoc/script.js!, caro/env/bin/activate_this.py!    | ana 100,beto NOT_GRADED,caro NOT_GRADED
            ana/a.py+, ana/a.rar!, beto/hola.py!, beto/tarea.rar!, caro/a.py!, caro/a.pdf! | ana 100,beto NOT_GRADED,caro 0
            T_ana_attempt_2026-03-01-10-00-00_a.py!, T_ana_attempt_2026-03-02-10-00-00_a.7z! | ana#ana NOT_GRADED
            T_ana_attempt_2026-03-01-10-00-00_a.7z!, T_ana_attempt_2026-03-02-10-00-00_a.py! | ana#ana 0
            ana/a.py+, beto/nota.txt?, caro/a.py?                                      | ana 100,beto NOT_GRADED,caro 0
            ruizana_5120_text.html^                                                    | ruizana#5120 100
            """)
    void eachStudentGetsTheirOwnGrade(String names, String expected) throws IOException {
        assertThat(graded("p/suma", names)).containsExactlyInAnyOrder(expected.split(",", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ana/suma/a.py+, ana/suma/b.py*, beto/suma/a.py+, beto/suma/b.py! | ana 100 100,beto NOT_SENT 100
            ana/suma.py*, beto/suma.py+                                      | ana NOT_SENT 0,beto NOT_SENT 100
            Eva Suma/EvaSuma_2.py*, Ana Paz/x.py+, Beto Gil/x.py+            | Ana Paz NOT_SENT 100,Beto Gil NOT_SENT 100,Eva Suma 100 NOT_SENT
            """)
    void aMisleadingFileNameDoesNotCostAStudentAProblem(String names, String expected) throws IOException {
        assertThat(graded("p", names)).containsExactly(expected.split(",", -1));
    }

    @Test
    void groupNamesOuterFoldersAndCanvasNumbersAreNotProblemNames() throws IOException {
        for (var id : List.of("a", "suma2")) {
            downloads.write("p/" + id + "/data/sample/1.in", "3 4\n");
            downloads.write("p/" + id + "/data/sample/1.ans", "0\n");
        }
        var download = downloads.write(
                "producto/2026/Grupo A.zip", zip(files("ruizana_1_11_suma-2.py+, pazbeto_2_12_main.py+")));

        assertThat(downloads.grade("p", List.of(download)).report().submissions())
                .extracting(entry -> entry.problem())
                .containsExactly("suma", "suma");
    }

    @Test
    void aStudentNamedLikeAProblemIsFoundInTheRoster() throws IOException {
        downloads.roster = Optional.of(Roster.read(downloads.write("lista.txt", "Suma Paz\nAna Ruiz\n")));

        assertThat(graded("p", "Suma Paz.py*, Ana Ruiz suma.py+"))
                .containsExactly("Suma Paz 100 NOT_SENT", "Ana Ruiz NOT_SENT 100");
    }

    @ParameterizedTest
    @CsvSource({"Prog-Tarea-3A-31.zip,Prog-Tarea-3B-31.zip", "grupo1.zip,grupo2.zip"})
    void namesakesInTwoGroupsDownloadsStayApart(String first, String second) throws IOException {
        var both = List.of(
                downloads.write(first, zip(files("Eva Paz_1_assignsubmission_file/a.py+"))),
                downloads.write(second, zip(files("Eva Paz_2_assignsubmission_file/a.py!"))));

        assertThat(rows(downloads.grade("p/suma", both))).containsExactly("Eva Paz#1 100", "Eva Paz#2 0");
        downloads.roster = Optional.of(
                Roster.read(downloads.write("hoja.csv", "Identifier,Full name,Grade\nParticipant 1,Eva Paz,\n")));
        assertThat(rows(downloads.grade("p/suma", both))).containsExactly("Eva Paz#1 100", "Eva Paz#2 0");
    }

    @Test
    void aPatternKeepsNamesakesInTwoGroupsApart() throws IOException {
        downloads.pattern = Optional.of("*/{student}");

        assertThat(graded("p/suma", "Grupo A/ana.py+, Grupo B/ana.py!"))
                .containsExactly("ana#Grupo A 100", "ana#Grupo B 0");
    }

    @Test
    void aMapGivesAStudentOneFileAndNotEveryoneWithThatName() throws IOException {
        map("main.py,Eva,\n");

        assertThat(graded("p/suma", "main.py!, ana/main.py+, beto.py+"))
                .containsExactly("ana 100", "beto 100", "Eva 0");
        assertThatThrownBy(() -> graded("p/suma", "ana/main.py+, beto/main.py!"))
                .hasMessageContainingAll("map.csv:2", "several students", "ana/main.py");
    }

    @Test
    void aMapMayUseTheOriginalFileNameAndTheDownloadsId() throws IOException {
        map("uno.py,,producto\nsuma.py,7,\n");

        assertThat(graded("p", "Ana_7_assignsubmission_file_uno.py!, suma.py+")).containsExactly("Ana#7 0 100");
    }
}
