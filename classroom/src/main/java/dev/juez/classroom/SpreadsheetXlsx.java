package dev.juez.classroom;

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

    private SpreadsheetXlsx() {}

    static void write(OutputStream out, String sheetName, List<String> titles, List<StudentTable.Row> rows)
            throws IOException {
        var workbook = new Workbook(out, "juez", null);
        var sheet = workbook.newWorksheet(sheetName);
        writeHeader(sheet, titles);
        for (int i = 0; i < rows.size(); i++) {
            writeRow(sheet, i + 1, rows.get(i));
        }
        workbook.finish();
    }

    private static void writeHeader(Worksheet sheet, List<String> titles) {
        for (int column = 0; column < titles.size(); column++) {
            writeText(sheet, 0, column, titles.get(column));
            sheet.style(0, column).bold().set();
            sheet.width(column, COLUMN_WIDTH);
        }
        sheet.width(0, NAME_WIDTH);
        sheet.width(titles.size() - 1, NOTES_WIDTH);
        sheet.freezePane(1, 1);
    }

    private static void writeRow(Worksheet sheet, int row, StudentTable.Row cells) {
        int column = 0;
        writeText(sheet, row, column++, cells.student().name());
        writeText(
                sheet, row, column++, Objects.requireNonNullElse(cells.student().id(), ""));
        for (var grade : cells.grades()) {
            writePoints(sheet, row, column++, grade);
        }
        writePoints(sheet, row, column++, cells.total());
        writeText(sheet, row, column, cells.notes());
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
