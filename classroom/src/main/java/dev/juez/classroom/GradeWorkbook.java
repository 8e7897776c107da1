package dev.juez.classroom;

import dev.juez.files.Content;
import dev.juez.files.Message;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;

/** A gradebook as an Excel workbook, with the columns of a {@link GradeTable}. Grades are numbers, and all else is text. */
public record GradeWorkbook(Gradebook book, Locale locale) implements Content {
    @Override
    public void writeTo(OutputStream out) throws IOException {
        var remarks = new GradeRemarks(locale, DecimalMark.POINT);
        SpreadsheetXlsx.write(
                out,
                Message.of("classroom", "page.grades").in(locale),
                new GradeTable(book, locale, DecimalMark.POINT).titles(),
                book.standings().stream()
                        .map(standing -> new SpreadsheetXlsx.StudentRow(
                                standing.student(),
                                standing.grades().stream().map(Grade::points).toList(),
                                standing.totalOutOf(book.maximum()),
                                remarks.forTeacher(standing, book.maximum())))
                        .toList());
    }
}
