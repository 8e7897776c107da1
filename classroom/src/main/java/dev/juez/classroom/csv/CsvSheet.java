package dev.juez.classroom.csv;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.text.TextFiles;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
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

/**
 * A CSV file as a teacher saves it: in any common encoding, with any common separator, and perhaps with title rows
 * above the header and blank rows below it. A sheet of an {@code .xlsx} or {@code .ods} file is read as its CSV.
 */
public final class CsvSheet {
    static final int MOST_ROWS = 50_000;
    static final int MOST_CELLS = 1_000_000;
    private static final int MOST_TITLE_ROWS = 30;
    private static final Pattern DECLARED = Pattern.compile("(?i)\uFEFF?\"?sep=(.)\"?[,;\\t ]*(?=[\\r\\n])");

    private final Path file;
    private final String title;
    private final byte[] bytes;
    private final Charset charset;
    private final String text;
    private final char separator;
    private final CsvRow header;
    private final List<Optional<ColumnHeading>> headings;
    private final List<CsvRow> rows;

    /** A row that may be the header. The likeliest has the most known titles, and then the most cells. */
    private record HeaderCandidate(ParsedCsv reading, int index, long known) {
        static final Comparator<HeaderCandidate> LIKELIHOOD = Comparator.comparingLong(HeaderCandidate::known)
                .thenComparingInt(start -> start.row().texts().size())
                .thenComparingInt(start -> start.row().cells().size());

        static HeaderCandidate of(ParsedCsv parsed, int index) {
            var titles = parsed.rows().get(index).texts().stream();
            return new HeaderCandidate(
                    parsed,
                    index,
                    titles.flatMap(title -> ColumnHeading.of(title).stream())
                            .distinct()
                            .count());
        }

        CsvRow row() {
            return reading.rows().get(index);
        }

        /**
         * Moves to the next row if that is as good a header, since a title such as "Students" may be above the header
         * "Name".
         */
        HeaderCandidate pastTitles() {
            return index + 1 < reading.rows().size() && of(reading, index + 1).known >= known
                    ? of(reading, index + 1)
                    : this;
        }
    }

    private CsvSheet(Path file, byte[] bytes, String title) {
        this.file = file;
        this.bytes = bytes;
        this.title = title;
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
        var parses = parseWithEachSeparator();
        var start = parses.stream()
                .flatMap(parsed -> IntStream.range(
                                0, Math.min(MOST_TITLE_ROWS, parsed.rows().size()))
                        .mapToObj(index -> HeaderCandidate.of(parsed, index)))
                .filter(each -> each.known() > 0)
                .reduce((best, next) -> HeaderCandidate.LIKELIHOOD.compare(next, best) > 0 ? next : best)
                .map(HeaderCandidate::pastTitles);
        var parsed = start.map(HeaderCandidate::reading).orElse(parses.get(0));
        parsed.fault().ifPresent(place -> {
            throw new BadInputException(place, Message.of("classroom", "sheet.quotes"));
        });
        separator = parsed.separator();
        header = start.map(HeaderCandidate::row).orElse(new CsvRow(Place.of(file), List.of()));
        headings = header.cells().stream()
                .map(cell -> ColumnHeading.of(cell.text()))
                .toList();
        rows = parsed.rows().stream()
                .skip(start.map(each -> each.index() + 1).orElse(0))
                .filter(row -> !row.texts().equals(header.texts()))
                .toList();
        start.ifPresent(found -> rows.forEach(this::requireAligned));
    }

    /** Reads a file. If it has no header that juez recognises, each line is a row of one cell. */
    public static CsvSheet read(Path file) {
        var sheets = readAll(file);
        if (sheets.size() > 1) {
            throw severalSheets(file, sheets);
        }
        return sheets.get(0);
    }

    /** A CSV file's one sheet, or each sheet of a workbook that has a header, so that a sheet of notes is left out. */
    public static List<CsvSheet> readAll(Path file) {
        var bytes = TextFiles.bytesOf(file);
        if (!WorkbookFile.isZip(bytes)) {
            return List.of(new CsvSheet(file, bytes, ""));
        }
        var sheets = WorkbookFile.sheetsOf(file).stream()
                .map(grid -> new CsvSheet(file, grid.csv().getBytes(StandardCharsets.UTF_8), grid.name()))
                .toList();
        var headed = sheets.stream()
                .filter(sheet -> !sheet.headings.isEmpty() && !sheet.rows.isEmpty())
                .toList();
        if (!headed.isEmpty()) {
            return headed;
        }
        if (sheets.size() > 1) {
            throw severalSheets(file, sheets);
        }
        return sheets.isEmpty() ? List.of(new CsvSheet(file, new byte[0], "")) : sheets;
    }

    /** Creates the error for a workbook of which only one sheet can be used. */
    public static BadInputException severalSheets(Path file, List<CsvSheet> sheets) {
        var titles = sheets.stream().map(sheet -> sheet.title).toList();
        return new BadInputException(Place.of(file), Message.of("classroom", "sheet.several", titles));
    }

    private List<ParsedCsv> parseWithEachSeparator() {
        var declared = DECLARED.matcher(text);
        if (declared.lookingAt()) {
            return List.of(ParsedCsv.parse(
                    file, text, declared.end(), declared.group(1).charAt(0)));
        }
        return Stream.of(ParsedCsv.NONE, '\t', ';', ',', '|')
                .filter(each -> each == ParsedCsv.NONE || text.indexOf(each) >= 0)
                .map(each -> ParsedCsv.parse(file, text, text.startsWith("\uFEFF") ? 1 : 0, each))
                .toList();
    }

    /** Rejects a row wider than the header: an unquoted separator has moved its later values to the wrong columns. */
    private void requireAligned(CsvRow row) {
        if (row.cells().stream()
                .skip(headings.size())
                .anyMatch(cell -> !cell.text().isEmpty())) {
            throw row.error(
                    Message.of("classroom", "sheet.too-wide", row.cells().size(), headings.size()));
        }
    }

    /** The row of titles; it has no cells if none was found. */
    public CsvRow header() {
        return header;
    }

    /** The rows beneath the header, without the blank ones. */
    public List<CsvRow> rows() {
        return rows;
    }

    /** The 0-based indexes of the columns of these kinds, in the order of the kinds. */
    public List<Integer> columns(ColumnHeading... kinds) {
        return Stream.of(kinds)
                .flatMap(kind -> IntStream.range(0, headings.size())
                        .filter(i -> headings.get(i).equals(Optional.of(kind)))
                        .boxed())
                .toList();
    }

    /** Whether there is a column of any of these kinds. */
    public boolean has(ColumnHeading... kinds) {
        return !columns(kinds).isEmpty();
    }

    /** The row's non-empty cells in the columns of these kinds. */
    public List<String> texts(CsvRow row, ColumnHeading... kinds) {
        return columns(kinds).stream()
                .map(row::text)
                .filter(each -> !each.isEmpty())
                .toList();
    }

    /** The row's first non-empty cell in the columns of these kinds. */
    public Optional<String> text(CsvRow row, ColumnHeading... kinds) {
        return texts(row, kinds).stream().findFirst();
    }

    /** Creates an error about the file as a whole. */
    public BadInputException error(Message reason) {
        return new BadInputException(Place.of(file), reason);
    }

    public Charset charset() {
        return charset;
    }

    public char separator() {
        return separator;
    }

    /**
     * The file with some cells replaced and some rows and columns removed. Every other byte is kept.
     *
     * @param changes for each row, the new text by column
     * @param columnsLeftOut must not include the first column
     */
    public Content edited(
            Map<CsvRow, Map<Integer, String>> changes, Predicate<CsvRow> isLeftOut, Set<Integer> columnsLeftOut) {
        var edits = new ArrayList<>(edits(header, Map.of(), columnsLeftOut));
        var previous = header;
        for (var row : rows) {
            if (isLeftOut.test(row)) {
                edits.add(new CsvRow.Cell("", previous.end(), row.end()));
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

    /** The edits to one row. Each is a cell with the new text and the range of the text to replace. */
    private List<CsvRow.Cell> edits(CsvRow row, Map<Integer, String> changes, Set<Integer> columnsLeftOut) {
        var edits = new ArrayList<CsvRow.Cell>();
        var cells = row.cells();
        var missingSeparators = new StringBuilder();
        for (int column = 0; column < headings.size(); column++) {
            var value = changes.get(column);
            if (column < cells.size()) {
                var cell = cells.get(column);
                if (columnsLeftOut.contains(column)) {
                    edits.add(new CsvRow.Cell("", cells.get(column - 1).end(), cell.end()));
                } else if (value != null) {
                    edits.add(new CsvRow.Cell(writtenLike(cell, value), cell.start(), cell.end()));
                }
            } else if (!columnsLeftOut.contains(column)) {
                missingSeparators.append(separator);
                if (value != null) {
                    var added = missingSeparators + writtenLike(cells.get(cells.size() - 1), value);
                    edits.add(new CsvRow.Cell(added, row.end(), row.end()));
                    missingSeparators.setLength(0);
                }
            }
        }
        return edits;
    }

    /** Quotes a value if {@code cell} is quoted, or if the value needs quotes. */
    private String writtenLike(CsvRow.Cell cell, String value) {
        return text.startsWith("\"", cell.start()) || value.chars().anyMatch(c -> c == separator || c == '"' || c < ' ')
                ? '"' + value.replace("\"", "\"\"") + '"'
                : value;
    }

    private int size(int start, int end) {
        return text.substring(start, end).getBytes(charset).length;
    }
}
