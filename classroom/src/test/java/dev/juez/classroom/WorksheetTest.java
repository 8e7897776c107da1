package dev.juez.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.Message;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorksheetTest {
    private static final String CANVAS = """
            Student,ID,SIS Login ID,Section,Sumas (98),Primos 2 (99),Current Score
                Points Possible,,,,20.00,5.00,(read only)
            "Núñez, José",412,jn,B,,1.00,
            "Paz, Eva",1,e1,B,EX,,
            "Paz, Eva",2,e2,B,3.00,,
            "Mora, Luis",3,lm,B,17.00,,
            "Student, Test",9,x,B,,,
            """;

    private final ReportBuilder graded = new ReportBuilder()
            .problem("suma", 100)
            .student("José Núñez", "412")
            .sent("suma", "AC AC WA")
            .student("Eva Paz", "1")
            .sent("suma", "AC")
            .student("Eva Paz", "2")
            .sent("suma", "CE")
            .student("Luis Mora", "3")
            .sent("suma", "JE");

    private static Worksheet.Filled fill(byte[] sheet, String column, Gradebook book) {
        return ReportBuilder.withFile(sheet, file -> Worksheet.read(file, Optional.ofNullable(column)))
                .fill(book, Locale.ENGLISH, Optional.empty());
    }

    private static Worksheet.Filled fill(String sheet, String column, Gradebook book) {
        return fill(sheet.getBytes(UTF_8), column, book);
    }

    private static String text(Worksheet.Filled filled) throws IOException {
        return new String(filled.content().bytes(), UTF_8);
    }

    @Test
    void moodlesSheetGetsGradesInItsOwnScaleAndMarkAndCommentsWhereItHasNone() throws IOException {
        var sheet = """
                \uFEFFIdentificador,"Nombre completo",Calificación,"Calificación máxima","Comentarios de retroalimentación"
                "Participante 412","José Núñez",%s,"10,00",%s
                "Participante 2","Eva Paz",%s,"10,00",Mío
                """;
        var ungraded = "\"Participante 3\",\"Luis Mora\",\"4,00\",\"10,00\",\n";

        var filled = fill(
                sheet.formatted("", "", "") + ungraded, null, graded.under("students: {412: {comment: Usa <vector>}}"));

        assertThat(text(filled))
                .isEqualTo(sheet.formatted(
                        "\"6,67\"", "\"suma: 66,67/100, passes 2 of 3 cases | Usa &#60;vector&#62;\"", "\"0,00\""));
        assertThat(filled.summary()).asString().startsWith("2 of 3 rows filled in, under “Calificación”, out of 10.");
        assertThat(filled.warnings())
                .map(Message::toString)
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("no row", "Eva Paz (1)"),
                        warning -> assertThat(warning).contains("no total", "Luis Mora (3)"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sumas", "98", "Sumas (98)"})
    void canvasGetsBackNoRowOrColumnThatJuezDidNotFill(String column) throws IOException {
        var filled = fill(CANVAS, column, graded.book());

        assertThat(text(filled)).isEqualTo("""
                Student,ID,SIS Login ID,Section,Sumas (98)
                    Points Possible,,,,20.00
                "Núñez, José",412,jn,B,13.33
                "Paz, Eva",2,e2,B,0.00
                """);
        assertThat(filled.warnings()).asString().contains("stays so: Eva Paz (1)", "was kept: Eva Paz (2)");
    }

    @Test
    void moodlesGradebookGetsBackNoRowOrItemThatJuezDidNotFill() throws IOException {
        var sheet = """
                First name,Last name,Assignment: Suma (Real),Quiz: Uno (Real),Course total (Real),Last downloaded from this course
                José,Núñez,-,5.00,5.00,17
                Dani,Mar,8.00,-,8.00,17
                """;

        assertThat(text(fill(sheet, "Assignment: Suma (Real)", graded.book()))).isEqualTo("""
                First name,Last name,Assignment: Suma (Real),Last downloaded from this course
                José,Núñez,66.67,17
                """);
    }

    @Test
    void aScaleThatIsNotTheSheetsIsUsedWithAWarning() throws IOException {
        var filled = fill(CANVAS, "Primos 2", graded.under("scale: 10"));

        assertThat(text(filled)).contains("jn,B,6.67\n");
        assertThat(filled.warnings()).asString().contains("use --scale 5");
    }

    @Test
    void blackboardsColumnHoldsItsMaximum() throws IOException {
        var book = new ReportBuilder()
                .problem("a", 100)
                .student("aruiz", null)
                .sent("a", "AC WA")
                .book();

        assertThat(text(fill(
                        "Last Name\tFirst Name\tUsername\tQuiz [Total Pts: 7 Score] |664617\nRuiz\tAna\taruiz",
                        null,
                        book)))
                .endsWith("aruiz\t3.50");
    }

    /** In a sheet, a slash stands for a line end. */
    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            Student;ID;Section;Notes;Q (8);S (9);Override Score/;;;;Manual Posting;;/Points Possible;;;;5,00;3,00;/José Núñez;412;B;shy;4,00;;9/Ana;7;B;;;; ! Student;ID;Section;S (9)/Points Possible;;;3,00/José Núñez;412;B;2,00
            Student,ID,Section,Q (8),S (9)/José Núñez,412,B/Ana,7,B,1,2/                            ! Student,ID,Section,S (9)/José Núñez,412,B,66.67/
            Name,Student ID,S [Total Pts: 3] |9,Q [Total Pts: 5] |8/Ana,7,1,2/José Núñez,412,,4/    ! Name,Student ID,S [Total Pts: 3] |9/José Núñez,412,2.00/
            Name,ID,Q (8),S (9)/Ana,7,1,2/José Núñez,412,4,/                                        ! Name,ID,Q (8),S (9)/Ana,7,1,2/José Núñez,412,4,66.67/
            """)
    void onlyAPlatformsSheetLosesItsOtherGrades(String sheet, String expected) throws IOException {
        assertThat(text(fill(sheet.replace('/', '\n'), "S", graded.book()))).isEqualTo(expected.replace('/', '\n'));
    }

    private static String moodle(String grade, String maximum, String changeable, String comment) {
        return "Identifier;Full name;Grade;Maximum Grade;Grade can be changed;Feedback comments\nParticipant 412;José Núñez;%s;%s;%s;\"%s\"\n"
                .formatted(grade, maximum, changeable, comment);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10.000   | 10.00
            10,000   | 10,00
            10.00000 | 10.00
            7.125    | 7.125
            """)
    void moodlesMaximumMayHaveAnyDecimalsAndNoGradePassesIt(String maximum, String fullMarks) throws IOException {
        var book = new ReportBuilder()
                .problem("a", 100)
                .student("José Núñez", "412")
                .sent("a", "AC")
                .book();

        assertThat(text(fill(moodle("", maximum, "Yes", "Mine"), null, book)))
                .isEqualTo(moodle(fullMarks, maximum, "Yes", "Mine"));
    }

    @Test
    void aLockedRowIsLeftOutAndOneThatMoodleMaySkipIsNamed() throws IOException {
        var locked = fill(moodle("1.00", "3.00", "No", ""), null, graded.book());
        var regraded = fill(moodle("1.00", "3.00", "Yes", ""), null, graded.book());

        assertThat(text(locked)).doesNotContain("José");
        assertThat(locked.warnings()).asString().contains("left out: José Núñez (412)");
        assertThat(regraded.warnings()).asString().contains("José Núñez (412). Fill in a fresh", "more recently");
        assertThat(fill(moodle("2.000", "3.000", "Yes", "Mine"), null, graded.book())
                        .warnings())
                .asString()
                .doesNotContain("José");
    }

    @Test
    void aZeroForSendingNothingFillsOnlyAnEmptyCell() throws IOException {
        var book = new ReportBuilder()
                .problem("a", 100)
                .student("José Núñez", "412")
                .under("absent: 0");

        assertThat(text(fill(moodle("", "3.00", "Yes", "Mine"), null, book))).contains(";0.00;");
        assertThat(text(fill(moodle("2.50", "3.00", "Yes", "Oral"), null, book)))
                .doesNotContain("José");
    }

    /** NEW stands for today's summary. */
    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            suma: 50/100, passes 1 of 2 cases                                                  ! NEW
            suma: 33,33/100, pasa 1 de 3 casos y 1 de 1 ejemplo, con retraso: 1 punto menos    ! NEW
            suma: 0/100, does not compile, late | b: not sent | total set by hand              ! NEW
            suma: 80/100, set by hand in place of 5, Usa &#60;set&#62; | Bien                  ! NEW
            suma: not graded, Usa <set> | Bien                                                 ! NEW
            renamed: 0/100, passes 0 of 1 case                                                 ! NEW
            <p>See me. suma: 50/100, passes 1 of 2 cases. Clear names</p>                      ! <p>See me. NEW. Clear names</p>
            suma: 50/100, passes 1 of 2 cases, late but complete                               ! NEW, late but complete
            suma: 50/100, passes 1 of 2 cases, Older words | b: 0/100, no compila              ! NEW, Older words
            suma: 8/10                                                                         ! suma: 8/10
            Nota: 0/10, no compila                                                             ! Nota: 0/10, no compila
            """)
    void anEarlierSummaryFollowsTheGradeAndWhatWasTypedStays(String old, String expected) throws IOException {
        var book = new ReportBuilder()
                .problem("suma", 100)
                .problem("b", 100)
                .student("José Núñez", "412")
                .sent("suma", "AC AC")
                .under("students: {412: {comment: Bien, suma: {comment: Usa <set>}}}");
        var summary = "suma: 100/100, passes 2 of 2 cases, Usa &#60;set&#62; | b: not sent | Bien";

        var once = text(fill(moodle("", "10.00", "Yes", old), null, book));

        assertThat(once).isEqualTo(moodle("5.00", "10.00", "Yes", expected.replace("NEW", summary)));
        assertThat(text(fill(once, null, book))).isEqualTo(once);
    }

    @Test
    void theSummaryCountsSamplesApart() throws IOException {
        var book = new ReportBuilder()
                .problem("a", 100, 1000, "sample/1", "secret/1", "secret/2")
                .student("José Núñez", "412")
                .sent("a", "AC WA WA")
                .book();

        assertThat(text(fill(moodle("", "10", "Yes", ""), null, book)))
                .contains("passes 0 of 2 cases and 1 of 1 sample");
    }

    @Test
    void aTeamsGradeGoesToEachMemberAndAnotherAssignmentsSheetIsDoubted() throws IOException {
        var book = new ReportBuilder()
                .problem("a", 100)
                .student("Equipo 1", "7")
                .sent("a", "AC")
                .student("Caro Gil", "50")
                .sent("a", "WA")
                .book();
        var sheet =
                "Identifier,Full name,Group,Grade,Maximum grade\nParticipant 5,Ana,Equipo 1,%s,10\nParticipant 6,Beto,Equipo 1,%s,10\nParticipant 7,Caro Gil,Equipo 2,%s,10\n";

        var filled = fill(sheet.formatted("", "", ""), null, book);

        assertThat(text(filled)).isEqualTo(sheet.formatted("10.00", "10.00", "0.00"));
        assertThat(filled.warnings()).singleElement().asString().contains("same assignment: Caro Gil (50)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                                                                        |         | --column: Sumas (98), Primos 2 (99)
                                                                        | Suma    | Did you mean `Sumas`?
                                                                        | Student | no column for grades
            name,id/Ana,1                                               |         | say where the grades go
            Identifier,Grade,Scale/Participant 1,,Good                  |         | scale of words
            name,Grade,Maximum grade/Ana,,1.000                         |         | :2: `1.000` cannot be read
            name,Grade,Maximum grade/Ana,,10/Beto,,20                   |         | :3: the highest grade is 10 in one row and 20
            """)
    void aSheetInDoubtIsRefused(String sheet, String column, String message) {
        assertThatThrownBy(() -> fill(sheet == null ? CANVAS : sheet.replace('/', '\n'), column, graded.book()))
                .hasMessageContaining(message);
    }

    @Provide
    Arbitrary<List<String>> cells() {
        return Arbitraries.strings()
                .withChars("añ€ ,;\t\"\r\n")
                .ofMaxLength(6)
                .list()
                .ofSize(4);
    }

    @Provide
    Arbitrary<List<String>> styles() {
        return Combinators.combine(
                        Arbitraries.of("UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252"),
                        Arbitraries.of(",", ";", "\t"),
                        Arbitraries.of("\n", "\r\n", "\r"),
                        Arbitraries.of("", " "))
                .as((charset, separator, end, padding) -> List.of(charset, separator, end, padding));
    }

    @Property(tries = 400)
    void everyByteButTheGradesIsKept(
            @ForAll("cells") List<String> others,
            @ForAll("styles") List<String> style,
            @ForAll boolean quoteAll,
            @ForAll boolean lastEnd)
            throws IOException {
        var charset = Charset.forName(style.get(0));
        var end = style.get(2);
        Function<List<String>, String> row = cells -> cells.stream()
                .map(cell -> quoteAll || cell.matches("(?s).*[,;\t\"\r\n].*")
                        ? '"' + cell.replace("\"", "\"\"") + '"'
                        : cell)
                .collect(Collectors.joining(style.get(1) + style.get(3)));
        BiFunction<String, String, byte[]> sheet = (his, hers) -> ((style.get(0).startsWith("UTF") ? "\uFEFF" : "")
                        + "Tarea ñ" + end + end
                        + row.apply(List.of("Identifier", "x", "Maximum grade", "y", "Grade")) + end
                        + row.apply(List.of("Participant 412", others.get(0), "10.00", others.get(1), his)) + end + end
                        + row.apply(List.of("Participant 1", others.get(2), "10.00", others.get(3), hers))
                        + (lastEnd ? end : ""))
                .getBytes(charset);
        var book = new ReportBuilder()
                .problem("a", 100)
                .student("Participant", "412")
                .sent("a", "AC WA")
                .student("Participant", "1")
                .sent("a", "AC")
                .book();

        assertThat(fill(sheet.apply("1", ""), null, book).content().bytes()).isEqualTo(sheet.apply("5.00", "10.00"));
    }
}
