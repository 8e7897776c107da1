package dev.juez.files;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A position in one of the user's files.
 *
 * @param line from 1, or 0 for the file as a whole
 * @param column from 1, or 0 for the line as a whole
 * @param lineText the line itself, when it is worth showing
 */
public record Place(
        Path file, int line, int column, @Nullable String lineText) {
    private static final int SHOWN_EACH_SIDE = 60;

    /** The file as a whole. */
    public static Place of(Path file) {
        return new Place(file, 0, 0, null);
    }

    /** The position this many characters further along the same line. */
    public Place plus(int columns) {
        return column == 0 ? this : new Place(file, line, column + columns, lineText);
    }

    /** The line with a caret beneath the column, each after a line break; empty if there is nothing to show. */
    String excerpt() {
        if (lineText == null || column == 0 || lineText.isBlank()) {
            return "";
        }
        int at = Math.min(column - 1, lineText.length());
        int from = Math.max(0, at - SHOWN_EACH_SIDE);
        var shown = lineText.substring(from, Math.min(lineText.length(), at + SHOWN_EACH_SIDE));
        return "\n  " + shown.replaceAll("\\p{Cc}", " ") + "\n  " + " ".repeat(at - from) + "^";
    }

    @Override
    public String toString() {
        return file + (line == 0 ? "" : ":" + line) + (column == 0 ? "" : ":" + column);
    }
}
