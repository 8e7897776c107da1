package dev.juez.classroom;

import dev.juez.files.Content;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** A term's totals as a table, which is written as CSV for a spreadsheet. */
public record TermTable(TermGrades term, Locale locale, DecimalMark mark) implements Content {
    @Override
    public void writeTo(OutputStream out) throws IOException {
        StudentTable.of(term, locale).writeCsv(out, mark);
    }

    /** The same table as an Excel workbook. */
    public Content workbook() {
        return out -> StudentTable.of(term, locale).writeXlsx(out, mark);
    }

    /** The student, the id, each assignment, the total and the notes. */
    public List<String> header() {
        return StudentTable.of(term, locale).header(mark);
    }

    /** Each student's cells, with {@code escape} applied to those that are not grades. */
    public List<List<String>> rows(Function<String, String> escape) {
        return StudentTable.of(term, locale).cells(mark, escape);
    }
}
