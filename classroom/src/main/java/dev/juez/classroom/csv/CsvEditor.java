package dev.juez.classroom.csv;

import dev.juez.files.Content;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Changes some cells of a sheet and keeps every other byte, so that the platform that wrote the file still reads it. */
public final class CsvEditor {
    private final CsvSheet sheet;

    /** New text for a range of the file's characters. */
    private record Edit(int start, int end, String text) {}

    public CsvEditor(CsvSheet sheet) {
        this.sheet = sheet;
    }

    /**
     * The file with some cells replaced and some rows and columns removed.
     *
     * @param changes for each row, the new text by column
     * @param columnsLeftOut must not include the first column
     */
    public Content edited(
            Map<CsvRow, Map<Integer, String>> changes, Predicate<CsvRow> isLeftOut, Set<Integer> columnsLeftOut) {
        var edits = new ArrayList<>(editsOf(sheet.header(), Map.of(), columnsLeftOut));
        var previous = sheet.header();
        for (var row : sheet.rows()) {
            if (isLeftOut.test(row)) {
                edits.add(new Edit(previous.end(), row.end(), ""));
            } else {
                edits.addAll(editsOf(row, changes.getOrDefault(row, Map.of()), columnsLeftOut));
            }
            previous = row;
        }
        return out -> write(edits, out);
    }

    private List<Edit> editsOf(CsvRow row, Map<Integer, String> changes, Set<Integer> columnsLeftOut) {
        var edits = new ArrayList<Edit>();
        var cells = row.cells();
        var missingSeparators = new StringBuilder();
        for (int column = 0; column < sheet.header().cells().size(); column++) {
            var value = changes.get(column);
            if (column < cells.size()) {
                var cell = cells.get(column);
                if (columnsLeftOut.contains(column)) {
                    edits.add(new Edit(cells.get(column - 1).end(), cell.end(), ""));
                } else if (value != null) {
                    edits.add(new Edit(cell.start(), cell.end(), writtenLike(cell, value)));
                }
            } else if (!columnsLeftOut.contains(column)) {
                missingSeparators.append(sheet.separator());
                if (value != null) {
                    var added = missingSeparators + writtenLike(cells.get(cells.size() - 1), value);
                    edits.add(new Edit(row.end(), row.end(), added));
                    missingSeparators.setLength(0);
                }
            }
        }
        return edits;
    }

    /** Quotes a value if {@code cell} is quoted, or if the value needs quotes. */
    private String writtenLike(CsvRow.Cell cell, String value) {
        boolean needsQuotes = value.chars().anyMatch(c -> c == sheet.separator() || c == '"' || c < ' ');
        return needsQuotes || sheet.fileText().startsWith("\"", cell.start())
                ? '"' + value.replace("\"", "\"\"") + '"'
                : value;
    }

    private void write(List<Edit> edits, OutputStream out) throws IOException {
        var bytes = sheet.fileBytes();
        int character = 0;
        int offset = 0;
        for (var edit : edits) {
            int kept = bytesBetween(character, edit.start());
            out.write(bytes, offset, kept);
            out.write(edit.text().getBytes(sheet.charset()));
            offset += kept + bytesBetween(edit.start(), edit.end());
            character = edit.end();
        }
        out.write(bytes, offset, bytes.length - offset);
    }

    private int bytesBetween(int start, int end) {
        return sheet.fileText().substring(start, end).getBytes(sheet.charset()).length;
    }
}
