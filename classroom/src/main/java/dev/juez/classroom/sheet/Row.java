package dev.juez.classroom.sheet;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import java.util.List;

/**
 * One record of a sheet.
 *
 * @param place its first line
 */
public record Row(Place place, List<Cell> cells) {
    /** A value without its padding, and where it stands in the file's text, quotes included. */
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

    /** A fault in this row, ready to throw. */
    public BadInputException error(Message reason) {
        return new BadInputException(place, reason);
    }
}
