package dev.juez.classroom;

import static java.util.Objects.requireNonNullElse;

import dev.juez.classroom.grading.GradePoints;
import dev.juez.files.Content;
import dev.juez.files.Message;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import org.dhatim.fastexcel.Workbook;

/** A gradebook as an Excel workbook, with the columns of a {@link GradeTable}. Grades are numbers, and all else is text. */
public record GradeWorkbook(Gradebook book, Locale locale) implements Content {
    private static final int NAME_WIDTH = 32;
    private static final int COLUMN_WIDTH = 16;
    private static final int NOTES_WIDTH = 60;
    private static final String TEXT_FORMAT = "@";

    @Override
    public void writeTo(OutputStream out) throws IOException {
        var workbook = new Workbook(out, "juez", null);
        var sheet = workbook.newWorksheet(Message.of("classroom", "page.grades").in(locale));
        var titles = new GradeTable(book, locale, DecimalMark.POINT).titles();
        int notes = titles.size() - 1;
        for (int column = 0; column <= notes; column++) {
            writeText(sheet, 0, column, titles.get(column));
            sheet.style(0, column).bold().set();
            sheet.width(column, column == 0 ? NAME_WIDTH : column == notes ? NOTES_WIDTH : COLUMN_WIDTH);
        }
        sheet.freezePane(1, 1);
        var remarks = new GradeRemarks(locale, DecimalMark.POINT);
        int row = 1;
        for (var standing : book.standings()) {
            writeText(sheet, row, 0, standing.student().name());
            writeText(sheet, row, 1, requireNonNullElse(standing.student().id(), ""));
            int column = 2;
            for (var grade : standing.grades()) {
                writePoints(sheet, row, column++, grade.points());
            }
            writePoints(sheet, row, column, standing.totalOutOf(book.maximum()));
            writeText(sheet, row++, notes, remarks.forTeacher(standing, book.maximum()));
        }
        workbook.finish();
    }

    /** The format keeps the cell a text even after the teacher edits it. */
    private static void writeText(org.dhatim.fastexcel.Worksheet sheet, int row, int column, String text) {
        sheet.value(row, column, SpreadsheetCsv.oneLine(text));
        sheet.style(row, column).format(TEXT_FORMAT).set();
    }

    private static void writePoints(
            org.dhatim.fastexcel.Worksheet sheet, int row, int column, Optional<BigDecimal> points) {
        points.ifPresent(
                known -> sheet.value(row, column, GradePoints.rounded(known).doubleValue()));
    }
}
