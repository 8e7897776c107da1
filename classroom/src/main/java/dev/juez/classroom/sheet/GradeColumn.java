package dev.juez.classroom.sheet;

import static java.util.Objects.requireNonNullElse;

import dev.juez.classroom.name.Folded;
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
     * The column that she names, or else the only one that can be meant.
     *
     * @throws BadInputException if there is none, or there are several
     */
    public static GradeColumn in(Sheet sheet, Optional<String> name) {
        var header = sheet.header();
        var all = IntStream.range(0, header.cells().size()).boxed().toList();
        var assignments = assignments(sheet);
        var usual = assignments.isEmpty() ? sheet.columns(Heading.GRADE) : assignments;
        var taken = sheet.columns(Stream.of(Heading.values())
                .filter(kind -> kind != Heading.GRADE)
                .toArray(Heading[]::new));
        var fitting = name.map(typed -> all.stream()
                        .filter(i -> !taken.contains(i) && isCalled(header.text(i), typed))
                        .toList())
                .orElse(usual);
        if (fitting.size() == 1) {
            return at(sheet, fitting.get(0));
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

    static List<Integer> assignments(Sheet sheet) {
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
        return !title.isEmpty() && names.map(Folded::of).anyMatch(Folded.of(typed)::equals);
    }

    private static GradeColumn at(Sheet sheet, int index) {
        var title = sheet.header().text(index);
        var parts = ASSIGNMENT.matcher(title);
        var maxima = new TreeSet<BigDecimal>();
        if (parts.matches() && parts.group(3) != null) {
            maxima.add(maximum(sheet.header(), parts.group(3), false));
        }
        var people = new RowOwners(sheet);
        for (var row : sheet.rows()) {
            var stated = people.isPointsPossible(row)
                    ? Optional.of(row.text(index))
                    : people.in(row).flatMap(person -> sheet.text(row, Heading.MAXIMUM));
            stated.filter(text -> !text.isEmpty())
                    .ifPresent(text -> maxima.add(maximum(row, text, people.isParticipant(row))));
            if (maxima.size() > 1) {
                throw row.error(Message.of("classroom", "worksheet.two-maxima", maxima.first(), maxima.last()));
            }
        }
        return new GradeColumn(
                index, title, maxima.stream().filter(most -> most.signum() > 0).findFirst());
    }

    private static BigDecimal maximum(Row row, String text, boolean moodle) {
        return number(text, moodle)
                .orElseThrow(() -> row.error(Message.of("classroom", "worksheet.bad-maximum", text)));
    }

    /**
     * A number with either mark. Three digits after the only mark could be decimals or thousands, and are read only in
     * Moodle's sheet, which never groups thousands.
     */
    static Optional<BigDecimal> number(String text, boolean moodle) {
        var plain = text.replaceFirst("^(\\d{1,3})([., ])(\\d{3})(?!\\2)([.,]\\d+)$", "$1$3$4");
        return Optional.of(plain)
                .filter(it -> it.matches("\\d{1,9}([.,]\\d{1,9}([eE]\\+0?\\d)?)?"))
                .filter(it -> moodle || !text.matches("\\d+[.,]\\d{3}"))
                .map(it -> new BigDecimal(it.replace(',', '.')).stripTrailingZeros())
                .map(number -> number.setScale(Math.max(0, number.scale())));
    }

    /** The mark of the sheet's own numbers, or else the one that goes with its separator. */
    public boolean usesDecimalComma(Sheet sheet) {
        var withDecimals =
                CoursePlatform.of(sheet) == CoursePlatform.MOODLE ? "\\d+[.,]\\d+" : "[\\d., ]*\\d[.,]\\d{1,2}";
        var columns = Stream.of(sheet.columns(Heading.MAXIMUM), List.of(index), assignments(sheet))
                .flatMap(List::stream);
        return columns.flatMap(column -> sheet.rows().stream().map(row -> row.text(column)))
                        .filter(text -> text.matches(withDecimals))
                        .findFirst()
                        .map(text -> text.matches(".*,\\d+"))
                        .orElse(sheet.separator() == ';')
                ;
    }
}
