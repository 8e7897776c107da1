package dev.juez.classroom;

import static dev.juez.classroom.SpreadsheetCsv.asText;
import static java.util.Objects.requireNonNullElse;

import dev.juez.classroom.grading.GradePoints;
import dev.juez.files.Content;
import dev.juez.files.Message;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A gradebook as a CSV file for a spreadsheet. With a decimal comma, the cells are separated by semicolons. */
public record GradeTable(Gradebook book, Locale locale, DecimalMark mark) implements Content {
    @Override
    public void writeTo(OutputStream out) throws IOException {
        SpreadsheetCsv.write(
                out,
                mark,
                titles().stream().map(SpreadsheetCsv::asText).toList(),
                book.standings().stream().map(this::row).toList());
    }

    List<String> titles() {
        var cells =
                new ArrayList<>(List.of(Message.of("classroom", "csv.student").in(locale), "ID"));
        book.report().problems().forEach(problem -> cells.add(title(problem.id(), problem.maxScore())));
        cells.add(title("Total", book.maximum()));
        cells.add(Message.of("classroom", "csv.notes").in(locale));
        return cells;
    }

    private String title(String name, BigDecimal maximum) {
        return name + " (" + number(maximum) + ")";
    }

    private List<String> row(Standing standing) {
        var student = standing.student();
        var cells = new ArrayList<>(List.of(asText(student.name()), asText(requireNonNullElse(student.id(), ""))));
        standing.grades()
                .forEach(grade -> cells.add(grade.points().map(this::number).orElse("")));
        cells.add(standing.totalOutOf(book.maximum()).map(this::number).orElse(""));
        cells.add(asText(new GradeRemarks(locale, mark).forTeacher(standing, book.maximum())));
        return cells;
    }

    private String number(BigDecimal points) {
        return mark.write(GradePoints.rounded(points));
    }
}
