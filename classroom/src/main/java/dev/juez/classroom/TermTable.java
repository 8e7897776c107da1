package dev.juez.classroom;

import dev.juez.classroom.grading.GradePoints;
import dev.juez.files.Content;
import dev.juez.files.Message;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A term's totals as a table, which is written as CSV for a spreadsheet. */
public record TermTable(TermGrades term, Locale locale, DecimalMark mark) implements Content {
    @Override
    public void writeTo(OutputStream out) throws IOException {
        SpreadsheetCsv.write(
                out, mark, header().stream().map(SpreadsheetCsv::asText).toList(), rows(SpreadsheetCsv::asText));
    }

    /** The same table as an Excel workbook. */
    public Content workbook() {
        return out -> SpreadsheetXlsx.write(
                out,
                Message.of("classroom", "page.grades").in(locale),
                header(),
                term.rows().stream()
                        .map(row ->
                                new SpreadsheetXlsx.StudentRow(row.student(), row.grades(), row.total(), notesOf(row)))
                        .toList());
    }

    /** The student, the id, each assignment, the total and the notes. */
    public List<String> header() {
        var cells =
                new ArrayList<>(List.of(Message.of("classroom", "csv.student").in(locale), "ID"));
        term.assignments()
                .forEach(each ->
                        cells.add(each.name() + " (" + number(each.book().maximum()) + ")"));
        cells.add("Total (" + number(term.maximum()) + ")");
        cells.add(Message.of("classroom", "csv.notes").in(locale));
        return cells;
    }

    /** Each student's cells, with {@code escape} applied to those that are not grades. */
    public List<List<String>> rows(Function<String, String> escape) {
        var rows = new ArrayList<List<String>>();
        for (var row : term.rows()) {
            var cells = new ArrayList<>(List.of(
                    escape.apply(row.student().name()),
                    escape.apply(Objects.requireNonNullElse(row.student().id(), ""))));
            row.grades().forEach(grade -> cells.add(grade.map(this::number).orElse("")));
            cells.add(row.total().map(this::number).orElse(""));
            cells.add(escape.apply(notesOf(row)));
            rows.add(cells);
        }
        return rows;
    }

    private String notesOf(TermGrades.Row row) {
        return row.notes().stream().map(note -> note.in(locale)).collect(Collectors.joining(" | "));
    }

    private String number(BigDecimal points) {
        return mark.write(GradePoints.rounded(points));
    }
}
