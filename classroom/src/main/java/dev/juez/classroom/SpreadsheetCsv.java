package dev.juez.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes CSV that a spreadsheet opens as it is meant. With a decimal comma, the cells are separated by semicolons. */
final class SpreadsheetCsv {
    /** Matches where a formula could start, whether the spreadsheet splits the file at commas or at semicolons. */
    private static final Pattern FORMULA = Pattern.compile("(?<=^|[,;])(?=\"*[-=+@＝＋－＠])");
    /** Text that a spreadsheet would corrupt by reading it as a number or a date, such as an id with leading zeros. */
    private static final Pattern MISREAD_AS_NUMBER =
            Pattern.compile("0\\d+|\\d{12,}|\\d+[eE]\\d+|\\d+([-/.]\\d+){1,2}");

    private SpreadsheetCsv() {}

    static void write(OutputStream out, DecimalMark mark, List<String> header, List<List<String>> rows)
            throws IOException {
        var text = new OutputStreamWriter(out, UTF_8);
        // Without a byte order mark, Excel reads UTF-8 in the system's legacy encoding.
        text.write('\uFEFF');
        try (var csv = new CsvFactory()
                .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
                .createGenerator(text)) {
            csv.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
            csv.setSchema(CsvSchema.emptySchema()
                    .withColumnSeparator(mark == DecimalMark.COMMA ? ';' : ',')
                    .withLineSeparator("\r\n"));
            for (var row : Stream.concat(Stream.of(header), rows.stream()).toList()) {
                csv.writeArray(row.toArray(String[]::new), 0, row.size());
            }
        }
        text.flush();
    }

    static String oneLine(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069\\uFEFF]+", " ")
                .strip();
    }

    /** Escapes a cell so that a spreadsheet shows it as text, and never evaluates it. */
    static String asText(String text) {
        var line = oneLine(text);
        return MISREAD_AS_NUMBER.matcher(line).matches()
                ? "=\"" + line + '"'
                : FORMULA.matcher(line).replaceAll("'");
    }
}
