package dev.juez.classroom;

import static java.util.Objects.requireNonNullElse;

import dev.juez.checker.Course;
import dev.juez.classroom.grading.GradePoints;
import dev.juez.files.Message;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A table with a row for each student: the name, the id, some grades, the total and the notes.
 *
 * @param maximum the highest total
 */
record StudentTable(List<GradeHeading> headings, BigDecimal maximum, List<Row> rows, Locale locale) {
    /** A column of grades: what they are for, and the highest one. */
    record GradeHeading(String name, BigDecimal maximum) {}

    record Row(Course.Student student, List<Optional<BigDecimal>> grades, Optional<BigDecimal> total, String notes) {}

    /** @param mark for the numbers in the notes */
    static StudentTable of(Gradebook book, Locale locale, DecimalMark mark) {
        var remarks = new GradeRemarks(locale, mark);
        var headings = book.report().problems().stream()
                .map(problem -> new GradeHeading(problem.id(), problem.maxScore()))
                .toList();
        var rows = book.standings().stream()
                .map(standing -> new Row(
                        standing.student(),
                        standing.grades().stream().map(Grade::points).toList(),
                        standing.totalOutOf(book.maximum()),
                        remarks.forTeacher(standing, book.maximum())))
                .toList();
        return new StudentTable(headings, book.maximum(), rows, locale);
    }

    static StudentTable of(TermGrades term, Locale locale) {
        var headings = term.assignments().stream()
                .map(each -> new GradeHeading(each.name(), each.book().maximum()))
                .toList();
        var rows = term.rows().stream()
                .map(row -> new Row(row.student(), row.grades(), row.total(), joined(row.notes(), locale)))
                .toList();
        return new StudentTable(headings, term.maximum(), rows, locale);
    }

    private static String joined(List<Message> notes, Locale locale) {
        return notes.stream().map(note -> note.in(locale)).collect(Collectors.joining(" | "));
    }

    void writeCsv(OutputStream out, DecimalMark mark) throws IOException {
        var header = header(mark).stream().map(SpreadsheetCsv::asText).toList();
        SpreadsheetCsv.write(out, mark, header, cells(mark, SpreadsheetCsv::asText));
    }

    void writeXlsx(OutputStream out, DecimalMark mark) throws IOException {
        SpreadsheetXlsx.write(out, word("page.grades"), header(mark), rows);
    }

    List<String> header(DecimalMark mark) {
        var cells = new ArrayList<>(List.of(word("csv.student"), "ID"));
        headings.forEach(heading -> cells.add(title(heading.name(), heading.maximum(), mark)));
        cells.add(title("Total", maximum, mark));
        cells.add(word("csv.notes"));
        return cells;
    }

    /** Each row as text, with {@code escape} applied to the cells that are not grades. */
    List<List<String>> cells(DecimalMark mark, Function<String, String> escape) {
        return rows.stream().map(row -> cellsOf(row, mark, escape)).toList();
    }

    private static List<String> cellsOf(Row row, DecimalMark mark, Function<String, String> escape) {
        var cells = new ArrayList<String>();
        cells.add(escape.apply(row.student().name()));
        cells.add(escape.apply(requireNonNullElse(row.student().id(), "")));
        row.grades().forEach(grade -> cells.add(cell(grade, mark)));
        cells.add(cell(row.total(), mark));
        cells.add(escape.apply(row.notes()));
        return cells;
    }

    /** A column's title, such as {@code sum (10)}. */
    static String title(String name, BigDecimal maximum, DecimalMark mark) {
        return name + " (" + mark.write(GradePoints.rounded(maximum)) + ")";
    }

    /** Empty text if there is no grade. */
    static String cell(Optional<BigDecimal> points, DecimalMark mark) {
        return points.map(GradePoints::rounded).map(mark::write).orElse("");
    }

    private String word(String key) {
        return Message.of("classroom", key).in(locale);
    }
}
