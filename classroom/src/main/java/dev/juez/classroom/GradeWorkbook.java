package dev.juez.classroom;

import dev.juez.files.Content;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;

/** A gradebook as an Excel workbook, with the columns of a {@link GradeTable}. Grades are numbers, and all else is text. */
public record GradeWorkbook(Gradebook book, Locale locale) implements Content {
    @Override
    public void writeTo(OutputStream out) throws IOException {
        StudentTable.of(book, locale, DecimalMark.POINT).writeXlsx(out, DecimalMark.POINT);
    }
}
