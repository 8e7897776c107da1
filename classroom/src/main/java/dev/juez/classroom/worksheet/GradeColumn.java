package dev.juez.classroom.worksheet;

import static java.util.Objects.requireNonNullElse;

import dev.juez.classroom.csv.ColumnHeading;
import dev.juez.classroom.csv.CsvRow;
import dev.juez.classroom.csv.CsvSheet;
import dev.juez.classroom.identity.FoldedText;
import dev.juez.classroom.roster.StudentRows;
import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The column of a worksheet that takes the grades.
 *
 * @param maximum the highest grade, if the sheet says
 */
public record GradeColumn(int index, String title, Optional<BigDecimal> maximum) {
    /** An assignment of Canvas, {@code Sums (9876)}, or of Blackboard, {@code Sums [Total Pts: 10] |664617}. */
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?s)(.*?) ?(?:\\((\\d+)\\)|\\[\\D*([\\d.,]+)?.*] ?\\|(\\d+))");

    /**
     * Finds the column with this name or, if no name is given, the sheet's only column for grades.
     *
     * @throws BadInputException if no column fits, or several do
     */
    public static GradeColumn find(CsvSheet sheet, Optional<String> name) {
        var header = sheet.header();
        var all = IntStream.range(0, header.cells().size()).boxed().toList();
        var assignments = assignments(sheet);
        var usual = assignments.isEmpty() ? sheet.columns(ColumnHeading.GRADE) : assignments;
        var taken = sheet.columns(Stream.of(ColumnHeading.values())
                .filter(kind -> kind != ColumnHeading.GRADE)
                .toArray(ColumnHeading[]::new));
        var fitting = name.map(typed -> all.stream()
                        .filter(i -> !taken.contains(i) && isCalled(header.text(i), typed))
                        .toList())
                .orElse(usual);
        if (fitting.size() == 1) {
            return read(sheet, fitting.get(0));
        }
        if (!fitting.isEmpty()) {
            throw header.error(Message.of(
                    "classroom",
                    "worksheet.several",
                    fitting.stream().map(header::text).toList()));
        }
        throw header.error(name.map(typed -> SpellingSuggestions.withSuggestion(
                        Message.of("classroom", "worksheet.no-such-column", typed),
                        typed,
                        (usual.isEmpty()
                                        ? IntStream.range(0, header.cells().size())
                                                .boxed()
                                        : usual.stream())
                                .map(i -> ASSIGNMENT.matcher(header.text(i)).replaceFirst("$1"))
                                .toList()))
                .orElse(Message.of("classroom", "worksheet.unknown")));
    }

    static List<Integer> assignments(CsvSheet sheet) {
        return IntStream.range(0, sheet.header().cells().size())
                .filter(i -> ASSIGNMENT.matcher(sheet.header().text(i)).matches())
                .boxed()
                .toList();
    }

    private static boolean isCalled(String title, String typed) {
        var parts = ASSIGNMENT.matcher(title);
        var names = parts.matches()
                ? Stream.of(title, parts.group(1), requireNonNullElse(parts.group(2), parts.group(4)))
                : Stream.of(title);
        return !title.isEmpty() && names.map(FoldedText::words).anyMatch(FoldedText.words(typed)::equals);
    }

    private static GradeColumn read(CsvSheet sheet, int index) {
        var title = sheet.header().text(index);
        var parts = ASSIGNMENT.matcher(title);
        var maxima = new TreeSet<BigDecimal>();
        if (parts.matches() && parts.group(3) != null) {
            maxima.add(maximum(sheet.header(), parts.group(3), false));
        }
        var studentRows = new StudentRows(sheet);
        for (var row : sheet.rows()) {
            var stated = studentRows.isPointsPossible(row)
                    ? Optional.of(row.text(index))
                    : studentRows.personIn(row).flatMap(person -> sheet.text(row, ColumnHeading.MAXIMUM));
            stated.filter(text -> !text.isEmpty())
                    .ifPresent(text -> maxima.add(maximum(row, text, studentRows.isParticipant(row))));
            if (maxima.size() > 1) {
                throw row.error(Message.of("classroom", "worksheet.two-maxima", maxima.first(), maxima.last()));
            }
        }
        return new GradeColumn(
                index, title, maxima.stream().filter(most -> most.signum() > 0).findFirst());
    }

    private static BigDecimal maximum(CsvRow row, String text, boolean moodle) {
        return number(text, moodle)
                .orElseThrow(() -> row.error(Message.of("classroom", "worksheet.bad-maximum", text)));
    }

    /**
     * Parses a number with a decimal point or comma. Three digits after the only separator could be decimals or
     * thousands, so such a number is accepted only in Moodle's sheet, which never groups thousands.
     */
    static Optional<BigDecimal> number(String text, boolean moodle) {
        var plain = text.replaceFirst("^(\\d{1,3})([., ])(\\d{3})(?!\\2)([.,]\\d+)$", "$1$3$4");
        return Optional.of(plain)
                .filter(it -> it.matches("\\d{1,9}([.,]\\d{1,9}([eE]\\+0?\\d)?)?"))
                .filter(it -> moodle || !text.matches("\\d+[.,]\\d{3}"))
                .map(it -> new BigDecimal(it.replace(',', '.')).stripTrailingZeros())
                .map(number -> number.setScale(Math.max(0, number.scale())));
    }

    /**
     * Whether the sheet's numbers have a decimal comma or, if none has decimals, whether semicolons separate its cells.
     */
    public boolean usesDecimalComma(CsvSheet sheet) {
        var withDecimals =
                WorksheetFormat.detect(sheet) == WorksheetFormat.MOODLE ? "\\d+[.,]\\d+" : "[\\d., ]*\\d[.,]\\d{1,2}";
        var columns = Stream.of(sheet.columns(ColumnHeading.MAXIMUM), List.of(index), assignments(sheet))
                .flatMap(List::stream);
        return columns.flatMap(column -> sheet.rows().stream().map(row -> row.text(column)))
                .filter(text -> text.matches(withDecimals))
                .findFirst()
                .map(text -> text.matches(".*,\\d+"))
                .orElse(sheet.separator() == ';');
    }
}
