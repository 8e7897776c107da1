package dev.juez.classroom.csv;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.text.TextFiles;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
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

    private CsvSheet(Path file, byte[] bytes, String title) {
        this.file = file;
        this.bytes = bytes;
        this.title = title;
        charset = TextFiles.charsetOf(bytes);
        text = new String(bytes, charset);
        requireSmallText();
        var parses = parseWithEachSeparator();
        var start = HeaderCandidate.likeliestIn(parses);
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

    private void requireSmallText() {
        if (text.indexOf('\0') >= 0
                || text.startsWith("%PDF")
                || text.stripLeading().matches("(?is)<(\\?xml|html|!doctype|table).*")) {
            throw error(Message.of("classroom", "sheet.not-text"));
        }
        if (text.lines().count() > MOST_ROWS
                || text.chars().filter(each -> "\t;,|".indexOf(each) >= 0).count() > MOST_CELLS) {
            throw error(Message.of("classroom", "sheet.too-large", MOST_ROWS, MOST_CELLS));
        }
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

    byte[] fileBytes() {
        return bytes;
    }

    String fileText() {
        return text;
    }

    public Charset charset() {
        return charset;
    }

    public char separator() {
        return separator;
    }
}
