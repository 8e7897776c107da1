package dev.juez.classroom;

import dev.juez.checker.Report;
import dev.juez.classroom.csv.ColumnHeading;
import dev.juez.classroom.csv.CsvSheet;
import dev.juez.classroom.grading.GradePoints;
import dev.juez.classroom.roster.StudentRows;
import dev.juez.classroom.worksheet.GradeColumn;
import dev.juez.classroom.worksheet.WorksheetFiller;
import dev.juez.classroom.worksheet.WorksheetGrades;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A grading sheet downloaded from Moodle, Canvas or Blackboard, or made by the teacher, to be filled in with grades.
 */
public final class Worksheet {
    private final CsvSheet sheet;
    private final GradeColumn column;

    /**
     * The filled sheet. A platform's sheet keeps only the new grades, since uploading any other would restore its old
     * value.
     *
     * @param summary how many rows were filled
     * @param warnings what the teacher should know before uploading the sheet
     */
    public record Filled(Content content, Message summary, List<Message> warnings) {}

    private Worksheet(CsvSheet sheet, GradeColumn column) {
        this.sheet = sheet;
        this.column = column;
    }

    /**
     * Reads the worksheet in a CSV file.
     *
     * @param column the assignment's title or id, needed where the sheet has several
     * @throws BadInputException if it is not clear where the grades go
     */
    public static Worksheet read(Path file, Optional<String> column) {
        var sheet = CsvSheet.read(file);
        var studentRows = new StudentRows(sheet);
        if (sheet.header().cells().isEmpty()
                || sheet.rows().stream()
                        .allMatch(row -> studentRows.personIn(row).isEmpty())) {
            throw sheet.error(Message.of("classroom", "worksheet.unknown"));
        }
        if (sheet.has(ColumnHeading.SCALE)
                && !sheet.has(ColumnHeading.MAXIMUM)
                && sheet.rows().stream().anyMatch(studentRows::isParticipant)) {
            throw sheet.header().error(Message.of("classroom", "worksheet.words"));
        }
        return new Worksheet(sheet, GradeColumn.find(sheet, column));
    }

    /** Whether this file is a sheet of students, other than a {@link GradeTable} as juez wrote it. */
    public static boolean isWorksheet(Path file) {
        try {
            var sheet = CsvSheet.read(file);
            var studentRows = new StudentRows(sheet);
            var header = sheet.header();
            int last = header.cells().size() - 1;
            boolean ours = last > 2
                    && header.text(1).equals("ID")
                    && header.text(last - 1).startsWith("Total (");
            return last >= 0
                    && !ours
                    && sheet.rows().stream()
                            .anyMatch(
                                    row -> studentRows.personIn(row).isPresent() || studentRows.isPointsPossible(row));
        } catch (BadInputException e) {
            return false;
        }
    }

    /** The highest grade, if the sheet says. */
    public Optional<BigDecimal> maximum() {
        return column.maximum();
    }

    /**
     * Writes each student's total in their row, out of the gradebook's scale if it has one, or else the sheet's
     * maximum.
     *
     * @param mark the decimal separator; empty to use the sheet's own
     */
    public Filled fill(Gradebook book, Locale locale, Optional<DecimalMark> mark) {
        var decimalMark = mark.orElseGet(() -> column.usesDecimalComma(sheet) ? DecimalMark.COMMA : DecimalMark.POINT);
        var bookMaximum = GradePoints.rounded(book.maximum());
        var maximum = column.maximum()
                .filter(stated -> book.course().marking().scale() == null
                        || GradePoints.rounded(stated).compareTo(bookMaximum) == 0)
                .orElse(bookMaximum);
        var remarks = new GradeRemarks(locale, decimalMark);
        var grades = new WorksheetGrades(
                book.standings().stream()
                        .map(standing -> gradeOf(standing, maximum, remarks))
                        .toList(),
                maximum,
                book.report().problems().stream().map(Report.Problem::id).toList(),
                book.course().layouts());
        var result = new WorksheetFiller(sheet, column, grades, decimalMark::write).fill();
        return new Filled(result.content(), result.summary(), result.warnings());
    }

    private static WorksheetGrades.StudentGrade gradeOf(Standing standing, BigDecimal maximum, GradeRemarks remarks) {
        var grades = standing.grades();
        boolean sentWork = !standing.strays().isEmpty()
                || grades.stream().anyMatch(grade -> !grade.entries().isEmpty());
        boolean totalByHand = standing.byHand().isPresent();
        var comments =
                Stream.concat(grades.stream().flatMap(grade -> grade.comment().stream()), standing.comment().stream());
        return new WorksheetGrades.StudentGrade(
                standing.student(),
                standing.totalOutOf(maximum),
                sentWork,
                totalByHand,
                totalByHand
                        || grades.stream()
                                .anyMatch(grade -> grade.byHand().isPresent()
                                        || (grade.entries().isEmpty()
                                                && grade.points().isPresent())),
                remarks.forStudent(standing, maximum),
                comments.toList());
    }
}
