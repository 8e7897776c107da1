package dev.juez.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;

class TermGradesTest {
    /** Each student is written as {@code name/id/verdicts}. */
    private static TermGrades.Assignment assignment(String name, String... students) {
        var builder = new ReportBuilder().problem("p", 10);
        for (var student : students) {
            var parts = student.split("/", -1);
            builder.student(parts[0], parts[1]).sent("p", parts[2]);
        }
        return new TermGrades.Assignment(name, builder.book());
    }

    private static List<String> totals(TermGrades term) {
        return term.rows().stream()
                .map(row -> row.total().map(BigDecimal::toPlainString).orElse("-"))
                .toList();
    }

    @Test
    void weighsAndDropsButWaitsForAPendingGrade() {
        var assignments = List.of(
                assignment("a", "Ana Ruiz/1/AC", "Beto Gil/2/AC", "Eva Paz/3/JE"),
                assignment("b", "Ruiz, Ana/11/WA", "Eva Paz/13/AC"),
                assignment("exam", "Ana Ruiz/21/AC WA", "Beto Gil/22/AC", "Eva Paz/23/AC"));

        assertThat(totals(new TermGrades(assignments, "exam=3", 0, null))).containsExactly("5", "8", "-");
        assertThat(totals(new TermGrades(assignments, "exam=3", 1, "100"))).containsExactly("62.5", "100", "-");
    }

    @Test
    void namesakesAndNearNamesGetNoTotal() {
        var assignments = List.of(
                assignment("a", "Eva Paz/1/AC", "Eva Paz/2/WA", "Ana Ruiz/3/AC"),
                assignment("b", "Eva Paz/11/AC", "Ana Ruiz Gil/13/AC"));

        assertThat(totals(new TermGrades(assignments, null, 0, null))).containsExactly("-", "-", "-", "-", "-");
    }
}
