package dev.juez.classroom.csv;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The texts of one sheet of a workbook, by row and column, both counted from 0. */
final class CellGrid {
    private static final int MOST_CHARACTERS = 4 << 20;

    /** The size of all the sheets of one workbook so far. It is limited, since a few bytes can stand for a million cells. */
    static final class WorkbookSize {
        private long characters;
        private long cells;
    }

    private final Path file;
    private final String name;
    private final WorkbookSize workbookSize;
    private final Map<Long, String> texts = new HashMap<>();
    private long height;
    private long width;

    CellGrid(Path file, String name, WorkbookSize workbookSize) {
        this.file = file;
        this.name = name;
        this.workbookSize = workbookSize;
    }

    String name() {
        return name;
    }

    boolean isEmpty() {
        return texts.isEmpty();
    }

    void put(long row, long column, String text) {
        if (text.isEmpty()) {
            return;
        }
        workbookSize.cells -= height * width;
        height = Math.max(height, row + 1);
        width = Math.max(width, column + 1);
        workbookSize.cells += Math.multiplyExact(height, width);
        workbookSize.characters += text.length();
        if (height > CsvSheet.MOST_ROWS
                || workbookSize.cells > CsvSheet.MOST_CELLS
                || workbookSize.characters > MOST_CHARACTERS) {
            throw new BadInputException(
                    Place.of(file),
                    Message.of("classroom", "sheet.too-large", CsvSheet.MOST_ROWS, CsvSheet.MOST_CELLS));
        }
        texts.put(key(row, column), text);
    }

    /** The error for a formula that was saved without its result. */
    BadInputException uncalculated(long row) {
        return new BadInputException(
                new Place(file, (int) row + 1, 0, null), Message.of("classroom", "sheet.uncalculated", name));
    }

    /** The sheet as a spreadsheet program would save it in CSV. */
    String csv() {
        return IntStream.range(0, (int) height)
                .mapToObj(row -> IntStream.range(0, (int) width)
                        .mapToObj(column -> quoted(texts.getOrDefault(key(row, column), "")))
                        .collect(Collectors.joining(",", "", "\r\n")))
                .collect(Collectors.joining("", "\uFEFF", ""));
    }

    private static long key(long row, long column) {
        return row * CsvSheet.MOST_CELLS + column;
    }

    private static String quoted(String text) {
        return text.chars().anyMatch(each -> each < ' ' || ",;|\"".indexOf(each) >= 0)
                ? '"' + text.replace("\"", "\"\"") + '"'
                : text;
    }
}
