package dev.juez.classroom.csv;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.juez.files.Place;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The result of parsing a CSV text with one candidate separator.
 *
 * @param rows the rows that are not blank, up to the fault if there is one
 * @param fault the row whose quotes do not pair up
 */
record ParsedCsv(char separator, List<CsvRow> rows, Optional<Place> fault) {
    /** The separator of a sheet of one column. */
    static final char NONE = '\0';

    private static final Pattern SPACES = Pattern.compile("[\\h\\uFEFF\\u200B]+");

    /** Reads {@code text} from the character at {@code from}, which is on its first line. */
    static ParsedCsv parse(Path file, String text, int from, char separator) {
        var rows = new ArrayList<CsvRow>();
        var cells = new ArrayList<CsvRow.Cell>();
        int line = 1;
        try (var parser = new CsvFactory().enable(CsvParser.Feature.TRIM_SPACES).createParser(text.substring(from))) {
            parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
            int at = from;
            for (var token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.VALUE_STRING) {
                    var cell = cell(text, at, parser.getText(), separator);
                    cells.add(cell);
                    at = pastPadding(text, cell.end(), separator);
                    at += text.startsWith("\r\n", at) ? 2 : 1;
                } else if (token == JsonToken.END_ARRAY) {
                    rows.add(new CsvRow(new Place(file, line, 0, null), List.copyOf(cells)));
                    line += (int) (text.substring(
                                            cells.get(0).start(),
                                            cells.get(cells.size() - 1).end()) + " ")
                            .lines()
                            .count();
                    cells.clear();
                }
            }
        } catch (IOException e) {
            return new ParsedCsv(separator, withText(rows), Optional.of(new Place(file, line, 0, null)));
        }
        return new ParsedCsv(separator, withText(rows), Optional.empty());
    }

    /** The parser does not report where a value ends, so its length is worked out from how it must have been quoted. */
    private static CsvRow.Cell cell(String text, int from, String value, char separator) {
        int start = pastPadding(text, Math.min(from, text.length()), separator);
        int length = text.startsWith("\"", start) ? value.replace("\"", "\"\"").length() + 2 : value.length();
        return new CsvRow.Cell(SPACES.matcher(value).replaceAll(" ").strip(), start, start + length);
    }

    private static int pastPadding(String text, int from, char separator) {
        int at = from;
        while (at < text.length() && text.charAt(at) <= ' ' && ("\r\n" + separator).indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return at;
    }

    private static List<CsvRow> withText(List<CsvRow> rows) {
        return rows.stream().filter(row -> !row.texts().isEmpty()).toList();
    }
}
