package dev.juez.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.Report;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RubricTest {
    private static final String DECISIONS = """
            rubric: {style: {points: -5, comment: Use clear names}}
            criteria: {design: 30%}
            late_penalty: {per_day: 10%, max: 50%}
            deadline: 2026-03-01
            students:
              Ana (1):
                suma: {criteria: {design: 5/10}, adjust: +1, rubric: [style], lines: {"suma1.py:12": Why}}
                adjust: -10%
            """;

    /** Ana is two days late. Beto has half of the cases, and is late by the site's flag alone. */
    private final ReportBuilder graded = new ReportBuilder()
            .problem("suma", 100)
            .student("Ana", "1")
            .sent("suma", "AC @2026-03-03T08:00:00")
            .student("Beto", "2")
            .sent("suma", "AC WA late")
            .student("Cris", "3");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rubric: {s: -5, t: +10%}, students: {Beto: {suma: {rubric: [s, t]}}}              | 100 55 NOT_SENT
            students: {Beto: {suma: {grade: 8/10, adjust: [+1, -0.5]}, adjust: -10%}}         | 100 70.5 NOT_SENT
            scale: 10, students: {Ana: {adjust: +1}, Beto: {adjust: +1}, Cris: {adjust: +1}}  | 10 6 NOT_SENT
            students: {Beto: {suma: {adjust: -60}}, Cris: {suma: {adjust: +1/10}}}            | 100 0 10
            criteria: {d: 30%}, students: {Beto: {suma: {criteria: {d: 1/2}}}}                | UNMARKED 50 NOT_SENT
            criteria: {d: 30%}, students: {Ana: {criteria: {d: 0}}, Beto: {suma: 9/10}}       | 70 90 NOT_SENT
            deadline: 2026-03-01, late_penalty: {per_day: 10%}                                | 80 LATENESS_UNKNOWN NOT_SENT
            plazo: 2026-03-01, penalizacion: {por_día: 10%, tope: 15%}, alumnos: {Beto: {días_de_retraso: 1}} | 85 45 NOT_SENT
            deadline: 2026-03-01, late_penalty: {per_day: 10}, students: {Ana: {prórroga: 1 día}, Beto: {tarde: no}} | 90 50 NOT_SENT
            deadline: 2026-03-01, late_penalty: 20, students: {Ana: {extension: 2026-03-03}, Beto: {extension: 2d}} | 100 LATENESS_UNKNOWN NOT_SENT
            deadline: 2026-03-02 08:00, late_penalty: {per_day: 10}, students: {Beto (2): {nota: 1%}} | 90 1 NOT_SENT
            """)
    void theTeachersDecisionsGiveTheseTotals(String rules, String totals) {
        assertThat(ReportBuilder.totals(graded.under("{" + rules + "}"))).isEqualTo(totals);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            students: {Ana: {adjust: 1}}                                     | has no sign
            students: {Ana: {adjust: [+0,5]}}                                | a point
            rubric: {style: -1}, students: {Ana: {rubric: stile}}            | Did you mean `style`?
            rubric: {s: {problem: suma}}, students: {Ana: {rubric: s}}       | only for the problem suma
            criteria: {a: 60%, b: 50%}                                       | add up to 110%
            criteria: {a: 60%}, students: {Ana: {criteria: {a: 8}}}          | what it is out of
            students: {Ana: {extension: 2 days}}                             | no `deadline`
            students: {Ana: {suma: {lines: {12: Why}}}}                      | not a file and a line
            scale: 10, escala: 20                                            | already set
            escla: 10                                                        | Did you mean `escala`?
            """)
    void aDoubtfulDecisionIsRefused(String rules, String message) {
        assertThatThrownBy(() -> graded.under("{" + rules + "}")).hasMessageContaining(message);
    }

    @Test
    void aProblemMayHaveTheNameOfASpanishKey() {
        var book = new ReportBuilder()
                .problem("nota", 10)
                .problem("b", 10)
                .student("Ana", null)
                .sent("b", "AC")
                .under("students: {Ana: {nota: 5/10}}");

        assertThat(ReportBuilder.totals(book)).isEqualTo("15");
    }

    @Test
    void aSavedReportKeepsEveryDecisionAndTheNotesShowThem() throws IOException {
        var book = graded.under(DECISIONS);
        var json = new ByteArrayOutputStream();
        book.report().writeJson(json, Locale.ENGLISH);

        var saved = Gradebook.of(ReportBuilder.withFile(json.toByteArray(), Report::read));
        var table = new ByteArrayOutputStream();
        new GradeTable(saved, Locale.ENGLISH, DecimalMark.POINT).writeTo(table);

        assertThat(saved.course().marking()).isEqualTo(book.course().marking());
        assertThat(table.toString(StandardCharsets.UTF_8))
                .contains(
                        "Ana,1,64,54,",
                        "Cases: 70/70; design: 15/30; 2 days late",
                        "Use clear names (−5); Adjustment (+1); suma1.py, line 12: Why",
                        "Total: «Adjustment (−10)»",
                        "criteria pending");
    }

    @Test
    void aChangedItemIsNamedAsTheCause() {
        var changes =
                new GradebookComparison(graded.under(DECISIONS), graded.under(DECISIONS.replace("-5", "-8"))).changes();

        assertThat(changes.get(0).reasons())
                .map(reason -> reason.in(Locale.ENGLISH))
                .containsExactly("the rubric item style went from -5 to -8");
    }
}
