package dev.juez.classroom;

import static dev.juez.classroom.DownloadFixture.PRODUCT;
import static dev.juez.classroom.DownloadFixture.SUM;
import static dev.juez.classroom.DownloadFixture.WRONG;
import static dev.juez.classroom.DownloadFixture.refusals;
import static dev.juez.classroom.DownloadFixture.rows;
import static dev.juez.classroom.DownloadFixture.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.Marking;
import dev.juez.checker.Report;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DownloadLayoutTest {
    private DownloadFixture downloads;

    @BeforeEach
    void writeProblems(@TempDir Path folder) throws IOException {
        downloads = new DownloadFixture(folder);
    }

    @Test
    void moodleInEveryVariantKeepsNamesakesApart() throws IOException {
        var typed =
                "<html><body><p>a, b = map(int, input().split())</p>\n<p>if a &lt; 100:<br>&nbsp; &nbsp; print(a + b)</p></body></html>";
        var book = downloads.grade(
                "p/suma",
                "curso/Ana Ruiz_412_assignsubmission_file/mi tarea.py.txt",
                SUM,
                "curso/Ana Ruiz_412_assignsubmission_onlinetext/onlinetext.html",
                "<p>Hola, profe</p>",
                "curso/Ana Ruiz_413_assignsubmission_file_/a.py",
                WRONG,
                "curso/Beto Paz_7_assignsubmission_file_t.zip",
                zip(
                        "t/main.py",
                        "import parte\nprint(parte.f())",
                        "t/parte.py",
                        "def f():\n    return sum(map(int, input().split()))",
                        "t/README.md",
                        "",
                        "t/.idea/x.xml",
                        ""),
                "curso/Caro Gil_8_assignsubmission_onlinetext_onlinetext.html",
                typed,
                "curso/Dani Sol_9_assignsubmission_file/tarea.rar",
                "Rar!",
                "curso/eva.py",
                SUM,
                "__MACOSX/curso/._eva.py",
                "x");

        assertThat(book.course().layouts()).containsExactly("moodle");
        assertThat(rows(book))
                .containsExactly(
                        "Ana Ruiz#412 100",
                        "Ana Ruiz#413 0",
                        "Beto Paz#7 100",
                        "Caro Gil#8 100",
                        "Dani Sol#9 NOT_GRADED",
                        "eva 100");
        assertThat(refusals(book)).containsExactly("curso/Dani Sol_9_assignsubmission_file/tarea.rar archive");
    }

    @Test
    void oneMoodleDownloadForEachProblemMakesOneClass() throws IOException {
        var first = downloads.write(
                "Curso-Suma de dos-31.zip",
                zip("Ana_1_assignsubmission_file/main.py", SUM, "Beto_2_assignsubmission_file/main.py", WRONG));
        var second = downloads.write("Curso-ARBOL-32.zip", zip("Beto_1_assignsubmission_file/main.py", PRODUCT));

        assertThat(rows(downloads.grade("p", List.of(first, second))))
                .containsExactly("Ana#1 NOT_SENT 100", "Beto#2 100 0");
    }

    @Test
    void canvasGivesIdsLatenessAndTheFilesTheirOwnNames() throws IOException {
        var book = downloads.grade(
                "p/suma",
                "ruizana_LATE_5120_88231_main-1.py",
                "import parte\nprint(parte.f())",
                "ruizana_LATE_5120_88232_parte-2.py",
                "def f():\n    return sum(map(int, input().split()))",
                "muñozjosé_77_text.html",
                "<pre>" + SUM + "</pre>",
                "pazbeto_78_link.html",
                "<a href='x'>mi código</a>",
                "anon_x7Kq2_5_a.py",
                WRONG);

        assertThat(book.course().layouts()).containsExactly("canvas");
        assertThat(rows(book))
                .containsExactly(
                        "anon_x7Kq2#x7Kq2 0", "muñozjosé#77 100", "pazbeto#78 NOT_GRADED", "ruizana#5120 100L");
    }

    @Test
    void datesInLooseFilesAreNotCanvassIds() throws IOException {
        assertThat(rows(downloads.grade("p/suma", "ana_2026_03_01.py", SUM, "beto_2026_03_01.py", WRONG)))
                .containsExactly("ana_2026_03_01 100", "beto_2026_03_01 0");
    }

    @Test
    void blackboardsLastAttemptCountsUnlessTheRuleIsAnother() throws IOException {
        var book = downloads.grade(
                "p/suma",
                "Tarea_1_ana_ruiz_intento_2026-03-01-10-00-00_a.py",
                SUM,
                "Tarea_1_ana_ruiz_intento_2026-03-02-09-00-00_a.py",
                WRONG,
                "Tarea_1_ana_ruiz_intento_2026-03-02-09-00-00.txt",
                "Nombre: Ana Ruiz (ana_ruiz)\nprint(1)",
                "Tarea_1_beto_ruiz_attempt_2026-03-01-10-00-00_b.py",
                SUM,
                "Tarea_1_caro_attempt_2026-03-01-10-00-00.txt",
                "Name: Caro (caro)");

        assertThat(rows(book))
                .containsExactly("ana_ruiz#ana_ruiz 0", "beto_ruiz#beto_ruiz 100", "caro#caro NOT_GRADED");
        assertThat(book.report().submissions().subList(0, 2))
                .extracting(
                        entry -> entry.origin().attempt() + " " + entry.origin().submittedAt() + " " + entry.counted())
                .containsExactly("1 2026-03-01T10:00:00 false", "2 2026-03-02T09:00:00 true");
        var best = new MarkingBuilder().attempts(Marking.Attempts.BEST).build();
        assertThat(rows(book.under(best))).startsWith("ana_ruiz#ana_ruiz 100");
    }

    @ParameterizedTest
    @CsvSource({"Ana Ruiz - Tarea 1.py,Beto Paz - Tarea 1.py", "main - Ana Ruiz.py,mi suma - Beto Paz(1).py"})
    void googleClassroomHasTheNameOnEitherSide(String ana, String beto) throws IOException {
        var zip = downloads.write(
                "Tarea-20260301T101010Z-001.zip",
                zip("Tarea/" + ana, SUM, "Tarea/" + beto, WRONG, "Tarea/Main.py", SUM, "Tarea/Main(1).py", WRONG));

        var book = downloads.grade("p/suma", List.of(zip));

        assertThat(book.course().layouts()).containsExactly("google");
        assertThat(rows(book)).containsExactly("Ana Ruiz 100", "Beto Paz 0", "Main 100", "Main(1) 0");
    }

    @Test
    void gitHubClassroomsProjectsAreGradedWithoutTheirTestsAndBuilds() throws IOException {
        Needs.programs("javac");
        downloads.write("t-1-submissions/t-1-ana-r/src/main/java/app/Main.java", """
                package app;
                public class Main { public static void main(String[] x) {
                    var in = new java.util.Scanner(System.in); System.out.println(in.nextInt() + in.nextInt()); } }""");
        for (var name : List.of(
                "src/test/java/MainTest.java",
                "src/main/java/module-info.java",
                "pom.xml",
                "gradlew",
                "target/classes/app/Main.class",
                ".git/HEAD",
                ".gitignore")) {
            downloads.write("t-1-submissions/t-1-ana-r/" + name, "broken");
        }
        downloads.write("t-1-submissions/t-1-beto/README.md", "");

        var book = downloads.grade("p/suma", List.of(downloads.folder.resolve("t-1-submissions")));

        assertThat(book.course().layouts()).containsExactly("github");
        assertThat(rows(book)).containsExactly("ana-r#ana-r 100", "beto#beto NOT_GRADED");
        assertThat(book.report().submissions()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a/b/ana/suma.py a/b/beto/x/Suma.py lista.csv  | ana NOT_SENT 100,beto NOT_SENT 100
            suma/ana.py suma/beto/main.py producto/ana.py | ana 0 100,beto NOT_SENT 100
            Ana_suma.py ana-ARBOL.py suma_beto.py         | ana 0 100,beto NOT_SENT 100
            ana_suma/main.py ana_producto/main.py         | ana 0 100
            ana/suma.py ana/producto.py                   | ana 0 100
            suma.py producto.py                           | entregas 0 100
            proyecto/src/suma.py proyecto/notas.txt       | proyecto NOT_SENT 100
            ana/suma.py beto/ caro/suma.py                | ana NOT_SENT 100,beto NOT_GRADED NOT_GRADED,caro NOT_SENT 100
            ana/suma.py ana/producto.exe beto/suma.py     | ana NOT_GRADED 100,beto NOT_SENT 100
            """)
    void foldersAndLooseFilesAreReadAsPeopleMakeThem(String names, String expected) throws IOException {
        var entries = Stream.of(names.split(" ", -1))
                .flatMap(name -> Stream.of(name, name.endsWith("/") ? "" : SUM))
                .toArray();

        assertThat(rows(downloads.grade("p", entries))).containsExactly(expected.split(",", -1));
    }

    @Test
    void aProgramThatNamesNoProblemIsToldByItsSamplesOrLeftToTheTeacher() throws IOException {
        Object[] entries = {
            "ana/uno.py", SUM, "ana/dos.py", PRODUCT, "beto/uno.py", WRONG, "beto/suma.py", SUM, "caro/x.py", "print("
        };

        var book = downloads.grade("p", entries);

        assertThat(rows(book)).containsExactly("ana 100 100", "beto NOT_GRADED 100", "caro NOT_GRADED NOT_GRADED");
        assertThat(refusals(book)).containsExactly("beto/uno.py unmatched", "caro/x.py unmatched-broken");
        assertThat(book.notices())
                .filteredOn(notice -> notice.kind() == Notice.Kind.BY_SAMPLES)
                .hasSize(2);
        assertThat(book.standings().get(1).totalOutOf(BigDecimal.TEN)).isEmpty();

        downloads.map = FileMap.read(downloads.write(
                        "map.csv", "file,student,problem\nbeto/uno.py,,producto\ncaro,Carolina,-\nnadie.py,,suma\n"))
                .lines();
        assertThat(rows(downloads.grade("p", entries)))
                .containsExactly("ana 100 100", "beto 0 100", "Carolina NOT_SENT NOT_SENT");
        assertThat(downloads.warnings).singleElement().asString().contains("map.csv:4", "nadie.py");
    }

    @Test
    void aPatternCoversTheRest() throws IOException {
        downloads.pattern = Optional.of("grupo*/{student}_v{attempt}");

        assertThat(rows(downloads.grade(
                        "p/suma",
                        "Grupo A/ana_r_v9.py",
                        WRONG,
                        "Grupo A/ana_r_v10.py",
                        SUM,
                        "Grupo B/beto_v1/main.py",
                        WRONG)))
                .containsExactly("ana_r 100", "beto 0");
        assertThatThrownBy(() -> downloads.grade("p/suma", "ana.py", SUM)).hasMessageContaining("fits none");
    }

    @Test
    void aRosterNamesTheStudentsAndShowsWhoSentNothing() throws IOException {
        downloads.roster = Optional.of(Roster.read(downloads.write("lista.txt", "José Muñoz\nAna Ruiz\nEva Sol\n")));

        var book = downloads.grade(
                "p/suma", "muñozjosé_1_11_a.py", SUM, "ruizana_2_12_a.py", SUM, "ruizana_3_13_a.py", WRONG);

        assertThat(rows(book))
                .containsExactly(
                        "José Muñoz#1 100", "Ana Ruiz NOT_SENT", "Eva Sol NOT_SENT", "ruizana#2 100", "ruizana#3 0");
    }

    @Test
    void looseFilesWithOneStemAreNotOnePersonsAttempts() throws IOException {
        var book = downloads.grade(
                "p/suma", List.of(downloads.write("a/main.py", SUM), downloads.write("b/main.py", WRONG)));

        assertThat(book.report().submissions())
                .allMatch(Report.Entry::counted)
                .extracting(Report.Entry::file)
                .allMatch(file -> file.matches(".*/[ab]/main.py"));
    }
}
