package dev.juez.classroom;

import dev.juez.files.Content;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;

/** A gradebook as a CSV file for a spreadsheet. With a decimal comma, the cells are separated by semicolons. */
public record GradeTable(Gradebook book, Locale locale, DecimalMark mark) implements Content {
    @Override
    public void writeTo(OutputStream out) throws IOException {
        StudentTable.of(book, locale, mark).writeCsv(out, mark);
    }
}
