package dev.juez.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GradeTableTest {
    private static String csv(Gradebook book, String language, DecimalMark mark) throws IOException {
        return new String(new GradeTable(book, Locale.forLanguageTag(language), mark).bytes(), UTF_8);
    }

    @Test
    void eachStudentHasARowWithTheReasonForAllThatIsNotAPlainScore() throws IOException {
        var book = new ReportBuilder()
                .problem("a", 100)
                .problem("b", 100)
                .student("Ruiz, Ana", "007")
                .sent("a", "AC WA WA")
                .sent("b", "AC late")
                .student("Beto", "2")
                .sent("a", "JE")
                .student("Caro", null)
                .student("Dani", "4")
                .sent("a", "WA")
                .sent("b", "WA")
                .under(
                        "{scale: 10, late_penalty: 10, students: {Dani: {a: {grade: 50%, comment: Casi}, grade: 6, comment: Oral}}}");

        assertThat(csv(book, "en", DecimalMark.POINT).split("\r\n"))
                .containsExactly(
                        "\uFEFFStudent,ID,a (100),b (100),Total (10),Notes",
                        "\"Ruiz, Ana\",\"=\"\"007\"\"\",33.33,90,6.17,b: late: 10 points off",
                        "Beto,2,,,,a: judge error (a1.py: not graded) | b: not sent",
                        "Caro,,,,,sent nothing",
                        "Dani,4,50,0,6,\"a: set by hand in place of 0, Casi | total set by hand in place of 2.5 | Oral\"");
        assertThat(csv(book, "es", DecimalMark.COMMA))
                .startsWith("\uFEFFEstudiante;ID;")
                .contains("\r\nRuiz, Ana;\"=\"\"007\"\"\";33,33;90;6,17;b: con retraso");
        assertThat(ReportBuilder.withFile(csv(book, "es", DecimalMark.COMMA).getBytes(UTF_8), Roster::read)
                        .people())
                .extracting(Roster.Person::id)
                .containsExactly("007", "2", null, "4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "a\n=1", "a;=1", "a,=1", "a;\"=1\""})
    void noNameStartsAFormulaWhereverTheFileIsCut(String name) throws IOException {
        var book = new ReportBuilder().problem("a", 1).student(name, null).book();

        assertThat(csv(book, "en", DecimalMark.POINT))
                .doesNotContainPattern("[\n,;\t]\"*[-=+@]")
                .hasLineCount(2);
    }
}
