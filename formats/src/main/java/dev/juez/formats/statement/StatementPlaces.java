package dev.juez.formats.statement;

import dev.juez.files.Place;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds places in the text of a statement, for errors that point at them. */
public final class StatementPlaces {
    private StatementPlaces() {}

    /** Where a piece of the text first occurs, as a whole formula if it can be, or else the file as a whole. */
    public static Place of(Path file, String text, String piece) {
        var words =
                Stream.of(piece.strip().split("\\s+", -1)).map(Pattern::quote).collect(Collectors.joining("[\\s>]+"));
        return Stream.of("(?<=\\$)\\s*" + words + "\\s*\\$", words)
                .flatMap(pattern -> Pattern.compile(pattern).matcher(text).results())
                .findFirst()
                .map(found -> at(file, text, found.start()))
                .orElse(Place.of(file));
    }

    /** The place of a character of a file's text. */
    static Place at(Path file, String text, int offset) {
        int start = text.lastIndexOf('\n', offset - 1) + 1;
        int line = 1
                + (int) text.substring(0, start).chars().filter(c -> c == '\n').count();
        return new Place(
                file,
                line,
                offset - start + 1,
                text.substring(start).lines().findFirst().orElse(""));
    }
}
