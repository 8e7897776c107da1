package dev.juez.classroom;

import static dev.juez.classroom.DownloadFixture.files;
import static dev.juez.classroom.DownloadFixture.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a worksheet or a gradebook says beyond names: who works with whom, and who was late. */
class TeamsAndLatenessTest {
    private static final String TEAMS = """
            Identifier,Full name,Status,Group,Grade,Maximum grade
            Participant 7,Ana,Submitted,G1,,10
            Participant 8,Beto,Submitted,G1,,10
            Participant 9,Caro,Submitted - 2 hours late,G2,,10
            """;
    private static final String CANVAS = """
            Student,ID,Section,Suma (901)
            Points Possible,,,10
            "Ruiz, Ana",51,A,
            "Gil, Beto",52,A,
            """;

    private DownloadFixture downloads;

    @BeforeEach
    void writeProblems(@TempDir Path folder) throws IOException {
        downloads = new DownloadFixture(folder);
    }

    private Worksheet.Filled fill(String sheet, Gradebook book) throws IOException {
        return Worksheet.read(downloads.write("sheet.csv", sheet), Optional.empty())
                .fill(book, Locale.ENGLISH, Optional.empty());
    }

    @Test
    void teammatesShareTheirWorkAndAreNotFlaggedAsCopies() throws IOException {
        downloads.rosters("hoja.csv", TEAMS);

        var book = downloads.grade("p/suma", List.of(downloads.moodle("a.zip", "G1_9+, G2_7!")));

        assertThat(rows(book)).containsExactly("Ana#7 100", "Beto#8 100", "Caro#9 0L");
        assertThat(Lookalikes.discounting(List.of()).in(book.report()).compared())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "Submitted - 59 secs late, 90",
        "Submitted - 1 day 2 hours late, 80",
        "Enviado - 2 días 5 minutos después, 70",
        "Submitted - 1 year 2 days late, pending"
    })
    void moodlesWorksheetGivesTheDaysOfAPenalty(String status, String total) throws IOException {
        downloads.rosters("hoja.csv", TEAMS.replace("Ana,Submitted", "Ana," + status));
        var book = downloads.grade("p/suma", List.of(downloads.moodle("a.zip", "G1_9+, G2_7!")));

        var ana = Rules.parse(Path.of("rules.yaml"), "late_penalty: {per_day: 10%}")
                .applyTo(book, Optional.empty())
                .book()
                .standings()
                .get(0);

        assertThat(ana.totalOutOf(book.maximum())
                        .map(points -> String.valueOf(points.intValue()))
                        .orElse("pending"))
                .isEqualTo(total);
    }

    @Test
    void aTeamsIdIsNotTakenForAParticipantsNumber() throws IOException {
        var book = downloads.grade("p/suma", List.of(downloads.moodle("a.zip", "G1_9+, G2_7!")));

        assertThat(fill(TEAMS, book).content().bytes()).asString().contains("Ana,Submitted,G1,10.00", "G2,0.00");
    }

    @Test
    void twoTeamsWithOneNameAreGivenToNobody() throws IOException {
        downloads.rosters("hoja.csv", TEAMS);
        var zips = List.of(downloads.moodle("A-Suma-1.zip", "G1_1+"), downloads.moodle("B-Suma-2.zip", "G1_2!"));

        assertThat(rows(downloads.grade("p/suma", zips))).contains("Ana#7 NOT_SENT", "G1#1 100", "G1#2 0");
    }

    @Test
    void aCanvasGroupReachesTheMemberWhoseIdItHasOrAllThatTheRosterNames() throws IOException {
        var work = files("equipoazul_51_881_a.py+");
        var filled = fill(CANVAS, downloads.grade("p/suma", work));
        assertThat(filled.content().bytes()).asString().contains("51,A,10.00").doesNotContain("52,A,1");
        assertThat(filled.warnings()).asString().contains("Canvas group", "equipoazul");

        downloads.rosters("export.csv", CANVAS);
        assertThat(rows(downloads.grade("p/suma", work))).containsExactly("Ruiz, Ana#51 100", "Gil, Beto#52 NOT_SENT");
        assertThat(downloads.warnings).singleElement().asString().contains("equipoazul", "`team`");

        downloads.rosters(
                "export.csv", CANVAS, "groups.csv", "name,group_name\nAna Ruiz,Equipo Azul\nBeto Gil,Equipo Azul\n");
        assertThat(rows(downloads.grade("p/suma", work))).containsExactly("Ruiz, Ana#51 100", "Gil, Beto#52 100");
    }

    @Test
    void eachWorksheetsLatenessIsOfItsOwnAssignment() throws IOException {
        var zips = List.of(
                downloads.moodle("P-Suma-1.zip", "Ana_11+, Beto_12+"),
                downloads.moodle("P-Producto-2.zip", "Ana_21*, Beto_22*"));
        var first = "Identifier,Full name,Status\nParticipant 11,Ana,1 day late\nParticipant 12,Beto,\n";
        var second = "Identifier,Full name,Status\nParticipant 21,Ana,\nParticipant 22,Beto,1 day late\n";

        downloads.rosters("1.csv", first, "2.csv", second);
        assertThat(rows(downloads.grade("p", zips))).containsExactly("Ana#11 100 100L", "Beto#12 100L 100");

        downloads.rosters("2.csv", second);
        assertThat(rows(downloads.grade("p/suma", zips.subList(0, 1)))).containsExactly("Ana#11 100", "Beto#12 100");
        assertThat(downloads.warnings).singleElement().asString().contains("2.csv", "Beto was late");
    }

    @Test
    void aTeamsLatenessIsOfTheProblemThatTheWorksheetIsNamedAfter() throws IOException {
        downloads.rosters("Grades-P-Suma-1.csv", TEAMS);
        var zips = List.of(downloads.moodle("P-Suma-1.zip", "G2_5+"), downloads.moodle("P-Producto-2.zip", "G2_5*"));

        assertThat(rows(downloads.grade("p", zips))).contains("Caro#9 100 100L");
    }
}
