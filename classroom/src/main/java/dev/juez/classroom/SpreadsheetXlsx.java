package dev.juez.classroom;

import dev.juez.checker.Course;
import dev.juez.classroom.grading.GradePoints;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Writes a table of students as an Excel workbook. Grades are numbers, and all else is text. */
final class SpreadsheetXlsx {
    private static final int NAME_WIDTH = 32;
    private static final int COLUMN_WIDTH = 16;
    private static final int NOTES_WIDTH = 60;
    private static final String TEXT_FORMAT = "@";

    /** A row's cells: the student's name and id, the grades, the total and the notes. */
    record StudentRow(
            Course.Student student, List<Optional<BigDecimal>> grades, Optional<BigDecimal> total, String notes) {}

    private SpreadsheetXlsx() {}

    static void write(OutputStream out, String sheetName, List<String> titles, List<StudentRow> rows)
            throws IOException {
        var workbook = new Workbook(out, "juez", null);
        var sheet = workbook.newWorksheet(sheetName);
        int notes = titles.size() - 1;
        for (int column = 0; column <= notes; column++) {
            writeText(sheet, 0, column, titles.get(column));
            sheet.style(0, column).bold().set();
            sheet.width(column, column == 0 ? NAME_WIDTH : column == notes ? NOTES_WIDTH : COLUMN_WIDTH);
        }
        sheet.freezePane(1, 1);
        int row = 1;
        for (var cells : rows) {
            writeText(sheet, row, 0, cells.student().name());
            writeText(sheet, row, 1, Objects.requireNonNullElse(cells.student().id(), ""));
            int column = 2;
            for (var grade : cells.grades()) {
                writePoints(sheet, row, column++, grade);
            }
            writePoints(sheet, row, column, cells.total());
            writeText(sheet, row++, notes, cells.notes());
        }
        workbook.finish();
    }

    /** The format keeps the cell a text even after the teacher edits it. */
    private static void writeText(Worksheet sheet, int row, int column, String text) {
        sheet.value(row, column, SpreadsheetCsv.oneLine(text));
        sheet.style(row, column).format(TEXT_FORMAT).set();
    }

    private static void writePoints(Worksheet sheet, int row, int column, Optional<BigDecimal> points) {
        points.ifPresent(
                known -> sheet.value(row, column, GradePoints.rounded(known).doubleValue()));
    }
}
