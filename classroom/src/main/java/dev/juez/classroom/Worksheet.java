package dev.juez.classroom;

import java.util.stream.Stream;
import dev.juez.classroom.sheet.Remarks;
import dev.juez.checker.Report;
import dev.juez.classroom.mark.Points;
import dev.juez.classroom.sheet.WorksheetGrades;
import dev.juez.classroom.sheet.Filling;
import dev.juez.classroom.sheet.GradeColumn;
import dev.juez.classroom.sheet.Heading;
import dev.juez.classroom.sheet.RowOwners;
import dev.juez.classroom.sheet.Sheet;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The teacher's own sheet from Moodle, Canvas or Blackboard, to be given back with grades. */
public final class Worksheet {
    private final Sheet sheet;
    private final GradeColumn column;

    /**
     * The sheet with the grades in it. A platform's has no other grades, which an upload would put back as they were.
     *
     * @param summary how many rows were filled
     * @param warnings what she should know before she uploads it
     */
    public record Filled(Content content, Message summary, List<Message> warnings) {}

    private Worksheet(Sheet sheet, GradeColumn column) {
        this.sheet = sheet;
        this.column = column;
    }

    /**
     * The sheet in a file.
     *
     * @param column the assignment's title or id, needed where the sheet has several
     * @throws BadInputException if it is not clear where the grades go
     */
    public static Worksheet read(Path file, Optional<String> column) {
        var sheet = Sheet.read(file);
        var people = new RowOwners(sheet);
        if (sheet.header().cells().isEmpty()
                || sheet.rows().stream().allMatch(row -> people.in(row).isEmpty())) {
            throw sheet.error(Message.of("classroom", "worksheet.unknown"));
        }
        if (sheet.has(Heading.SCALE)
                && !sheet.has(Heading.MAXIMUM)
                && sheet.rows().stream().anyMatch(people::isParticipant)) {
            throw sheet.header().error(Message.of("classroom", "worksheet.words"));
        }
        return new Worksheet(sheet, GradeColumn.in(sheet, column));
    }

    /** Whether this file is a sheet of students, other than a {@link GradeTable} as juez wrote it. */
    public static boolean isWorksheet(Path file) {
        try {
            var sheet = Sheet.read(file);
            var people = new RowOwners(sheet);
            var header = sheet.header();
            int last = header.cells().size() - 1;
            boolean ours = last > 2
                    && header.text(1).equals("ID")
                    && header.text(last - 1).startsWith("Total (");
            return last >= 0
                    && !ours
                    && sheet.rows().stream()
                            .anyMatch(row -> people.in(row).isPresent() || people.isPointsPossible(row));
        } catch (BadInputException e) {
            return false;
        }
    }

    /** The highest grade, if the sheet says. */
    public Optional<BigDecimal> maximum() {
        return column.maximum();
    }

    /**
     * Each total goes in its student's row, out of the book's scale or else the sheet's maximum.
     *
     * @param mark empty for the sheet's own
     */
    public Filled fill(Gradebook book, Locale locale, Optional<DecimalMark> mark) {
        var decimalMark = mark.orElseGet(() -> column.usesDecimalComma(sheet) ? DecimalMark.COMMA : DecimalMark.POINT);
        var bookMaximum = Points.rounded(book.maximum());
        var maximum = column.maximum()
                .filter(stated -> book.course().marking().scale() == null || Points.rounded(stated).compareTo(bookMaximum) == 0)
                .orElse(bookMaximum);
        var remarks = new Remarks(locale, decimalMark);
        var grades = new WorksheetGrades(
                book.standings().stream().map(standing -> gradeOf(standing, maximum, remarks)).toList(),
                maximum,
                book.report().problems().stream().map(Report.Problem::id).toList(),
                book.course().layouts());
        var result = new Filling(sheet, column, grades, decimalMark::write).fill();
        return new Filled(result.content(), result.summary(), result.warnings());
    }

    private static WorksheetGrades.StudentGrade gradeOf(Standing standing, BigDecimal maximum, Remarks remarks) {
        var grades = standing.grades();
        boolean sentWork = !standing.strays().isEmpty() || grades.stream().anyMatch(grade -> !grade.entries().isEmpty());
        boolean totalByHand = standing.byHand().isPresent();
        var comments = Stream.concat(grades.stream().flatMap(grade -> grade.comment().stream()), standing.comment().stream());
        return new WorksheetGrades.StudentGrade(
                standing.student(),
                standing.totalOutOf(maximum),
                sentWork,
                totalByHand,
                totalByHand || grades.stream().anyMatch(grade -> grade.byHand().isPresent()),
                remarks.forStudent(standing),
                comments.toList());
    }
}
