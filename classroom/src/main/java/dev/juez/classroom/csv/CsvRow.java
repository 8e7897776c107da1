package dev.juez.classroom.csv;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import java.util.List;

/**
 * One row of a CSV file.
 *
 * @param place the row's first line
 */
public record CsvRow(Place place, List<Cell> cells) {
    /** A value without its padding, and its range in the file's text, quotes included. */
    public record Cell(String text, int start, int end) {}

    /** The text in a column; empty if the row is too short for it. */
    public String text(int column) {
        return column < cells.size() ? cells.get(column).text() : "";
    }

    /** The texts that are not empty. */
    public List<String> texts() {
        return cells.stream().map(Cell::text).filter(text -> !text.isEmpty()).toList();
    }

    /** Where its last cell ends in the file's text. */
    int end() {
        return cells.get(cells.size() - 1).end();
    }

    /** Creates an error that points at this row. */
    public BadInputException error(Message reason) {
        return new BadInputException(place, reason);
    }
}
