package dev.juez.classroom.sheet;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.text.TextFiles;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table as a teacher saves it: in any usual encoding and separator, with titles above it and blank rows in it. */
public final class Sheet {
    private static final int MOST_ROWS = 50_000;
    private static final int MOST_CELLS = 1_000_000;
    private static final int MOST_TITLE_ROWS = 30;
    private static final Pattern DECLARED = Pattern.compile("(?i)\uFEFF?\"?sep=(.)\"?[,;\\t ]*(?=[\\r\\n])");

    private final Path file;
    private final byte[] bytes;
    private final Charset charset;
    private final String text;
    private final char separator;
    private final Row header;
    private final List<Optional<Heading>> headings;
    private final List<Row> rows;

    /** A row that may be the header. The likeliest has the most known titles, and then the most cells. */
    private record Start(Reading reading, int index, long known) {
        static final Comparator<Start> LIKELIHOOD = Comparator.comparingLong(Start::known)
                .thenComparingInt(start -> start.row().texts().size())
                .thenComparingInt(start -> start.row().cells().size());

        static Start of(Reading reading, int index) {
            var titles = reading.rows().get(index).texts().stream();
            return new Start(
                    reading,
                    index,
                    titles.flatMap(title -> Heading.of(title).stream())
                            .distinct()
                            .count());
        }

        Row row() {
            return reading.rows().get(index);
        }

        /** A title such as "Students" may stand over the header "Name". */
        Start pastTitles() {
            return index + 1 < reading.rows().size() && of(reading, index + 1).known >= known
                    ? of(reading, index + 1)
                    : this;
        }
    }

    private Sheet(Path file) {
        this.file = file;
        bytes = TextFiles.bytesOf(file);
        charset = TextFiles.charsetOf(bytes);
        text = new String(bytes, charset);
        if (text.indexOf('\0') >= 0
                || text.startsWith("%PDF")
                || text.stripLeading().matches("(?is)<(\\?xml|html|!doctype|table).*")) {
            throw error(Message.of("classroom", "sheet.not-text"));
        }
        if (text.lines().count() > MOST_ROWS
                || text.chars().filter(each -> "\t;,|".indexOf(each) >= 0).count() > MOST_CELLS) {
            throw error(Message.of("classroom", "sheet.too-large", MOST_ROWS, MOST_CELLS));
        }
        var readings = readings();
        var start = readings.stream()
                .flatMap(reading -> IntStream.range(
                                0, Math.min(MOST_TITLE_ROWS, reading.rows().size()))
                        .mapToObj(index -> Start.of(reading, index)))
                .filter(each -> each.known() > 0)
                .reduce((best, next) -> Start.LIKELIHOOD.compare(next, best) > 0 ? next : best)
                .map(Start::pastTitles);
        var reading = start.map(Start::reading).orElse(readings.get(0));
        reading.fault().ifPresent(place -> {
            throw new BadInputException(place, Message.of("classroom", "sheet.quotes"));
        });
        separator = reading.separator();
        header = start.map(Start::row).orElse(new Row(Place.of(file), List.of()));
        headings = header.cells().stream().map(cell -> Heading.of(cell.text())).toList();
        rows = reading.rows().stream()
                .skip(start.map(each -> each.index() + 1).orElse(0))
                .filter(row -> !row.texts().equals(header.texts()))
                .toList();
        start.ifPresent(found -> rows.forEach(this::requireAligned));
    }

    /** The sheet in a file. If it has no header that juez knows, each line is a row of one cell. */
    public static Sheet read(Path file) {
        return new Sheet(file);
    }

    private List<Reading> readings() {
        var declared = DECLARED.matcher(text);
        if (declared.lookingAt()) {
            return List.of(
                    Reading.of(file, text, declared.end(), declared.group(1).charAt(0)));
        }
        return Stream.of(Reading.NONE, '\t', ';', ',', '|')
                .filter(each -> each == Reading.NONE || text.indexOf(each) >= 0)
                .map(each -> Reading.of(file, text, text.startsWith("\uFEFF") ? 1 : 0, each))
                .toList();
    }

    /** A separator that should have been in quotes moves every later value to the wrong column. */
    private void requireAligned(Row row) {
        if (row.cells().stream()
                .skip(headings.size())
                .anyMatch(cell -> !cell.text().isEmpty())) {
            throw row.error(
                    Message.of("classroom", "sheet.too-wide", row.cells().size(), headings.size()));
        }
    }

    /** The row of titles; it has no cells if none was found. */
    public Row header() {
        return header;
    }

    /** The rows beneath the header, without the blank ones. */
    public List<Row> rows() {
        return rows;
    }

    /** The columns of any of these kinds, from 0, kind by kind. */
    public List<Integer> columns(Heading... kinds) {
        return Stream.of(kinds)
                .flatMap(kind -> IntStream.range(0, headings.size())
                        .filter(i -> headings.get(i).equals(Optional.of(kind)))
                        .boxed())
                .toList();
    }

    /** Whether there is a column of any of these kinds. */
    public boolean has(Heading... kinds) {
        return !columns(kinds).isEmpty();
    }

    /** What a row holds in those columns, without the empty cells. */
    public List<String> texts(Row row, Heading... kinds) {
        return columns(kinds).stream()
                .map(row::text)
                .filter(each -> !each.isEmpty())
                .toList();
    }

    /** The first of those texts. */
    public Optional<String> text(Row row, Heading... kinds) {
        return texts(row, kinds).stream().findFirst();
    }

    /** A fault in the file as a whole, ready to throw. */
    public BadInputException error(Message reason) {
        return new BadInputException(Place.of(file), reason);
    }

    Charset charset() {
        return charset;
    }

    char separator() {
        return separator;
    }

    /**
     * The file's own bytes, but for some cells, and without some rows and columns.
     *
     * @param changes for each row, the new text by column
     * @param columnsLeftOut never the first
     */
    Content with(Map<Row, Map<Integer, String>> changes, Predicate<Row> isLeftOut, Set<Integer> columnsLeftOut) {
        var edits = new ArrayList<>(edits(header, Map.of(), columnsLeftOut));
        var previous = header;
        for (var row : rows) {
            if (isLeftOut.test(row)) {
                edits.add(new Row.Cell("", previous.end(), row.end()));
            } else {
                edits.addAll(edits(row, changes.getOrDefault(row, Map.of()), columnsLeftOut));
            }
            previous = row;
        }
        return out -> {
            int character = 0;
            int offset = 0;
            for (var edit : edits) {
                int kept = size(character, edit.start());
                out.write(bytes, offset, kept);
                out.write(edit.text().getBytes(charset));
                offset += kept + size(edit.start(), edit.end());
                character = edit.end();
            }
            out.write(bytes, offset, bytes.length - offset);
        };
    }

    /** Each is a new text, and the place of the text that it replaces. */
    private List<Row.Cell> edits(Row row, Map<Integer, String> changes, Set<Integer> columnsLeftOut) {
        var edits = new ArrayList<Row.Cell>();
        var cells = row.cells();
        var missingSeparators = new StringBuilder();
        for (int column = 0; column < headings.size(); column++) {
            var value = changes.get(column);
            if (column < cells.size()) {
                var cell = cells.get(column);
                if (columnsLeftOut.contains(column)) {
                    edits.add(new Row.Cell("", cells.get(column - 1).end(), cell.end()));
                } else if (value != null) {
                    edits.add(new Row.Cell(writtenLike(cell, value), cell.start(), cell.end()));
                }
            } else if (!columnsLeftOut.contains(column)) {
                missingSeparators.append(separator);
                if (value != null) {
                    var added = missingSeparators + writtenLike(cells.get(cells.size() - 1), value);
                    edits.add(new Row.Cell(added, row.end(), row.end()));
                    missingSeparators.setLength(0);
                }
            }
        }
        return edits;
    }

    /** In quotes if that cell is, or if the value needs them. */
    private String writtenLike(Row.Cell cell, String value) {
        return text.startsWith("\"", cell.start()) || value.chars().anyMatch(c -> c == separator || c == '"' || c < ' ')
                ? '"' + value.replace("\"", "\"\"") + '"'
                : value;
    }

    private int size(int start, int end) {
        return text.substring(start, end).getBytes(charset).length;
    }
}
