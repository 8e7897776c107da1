package dev.juez.classroom.worksheet;

import dev.juez.classroom.csv.ColumnHeading;
import dev.juez.classroom.csv.CsvEditor;
import dev.juez.classroom.csv.CsvRow;
import dev.juez.classroom.csv.CsvSheet;
import dev.juez.classroom.identity.FoldedText;
import dev.juez.classroom.identity.PersonIdentity;
import dev.juez.classroom.roster.StudentRows;
import dev.juez.classroom.worksheet.WorksheetGrades.StudentGrade;
import dev.juez.files.Content;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes a class's totals into a worksheet. A platform takes every uploaded cell, even an empty one, as the newest
 * value. So the rows and columns that juez does not fill are removed from a platform's sheet, as they may have been
 * graded since it was downloaded.
 */
public final class WorksheetFiller {
    private static final int NAMES_SHOWN = 30;

    private final CsvSheet sheet;
    private final WorksheetFormat format;
    private final GradeColumn column;
    private final WorksheetGrades grades;
    private final BigDecimal maximum;
    private final Function<BigDecimal, String> numberFormat;
    private final Map<CsvRow, Map<Integer, String>> cells = new HashMap<>();
    private final List<StudentGrade> replaced = new ArrayList<>();
    private final List<StudentGrade> excused = new ArrayList<>();
    private final List<StudentGrade> locked = new ArrayList<>();
    private final List<StudentGrade> gradedElsewhere = new ArrayList<>();
    private final List<StudentGrade> mayBeSkipped = new ArrayList<>();
    private final List<StudentGrade> ungraded = new ArrayList<>();
    private final List<Message> warnings = new ArrayList<>();

    /**
     * The filled worksheet.
     *
     * @param summary how many rows were filled
     */
    public record Result(Content content, Message summary, List<Message> warnings) {}

    /** @param numberFormat writes a grade with the decimal mark that the sheet needs */
    public WorksheetFiller(
            CsvSheet sheet, GradeColumn column, WorksheetGrades grades, Function<BigDecimal, String> numberFormat) {
        this.sheet = sheet;
        this.column = column;
        this.grades = grades;
        this.numberFormat = numberFormat;
        format = WorksheetFormat.detect(sheet);
        maximum = grades.maximum();
    }

    public Result fill() {
        var rowMatcher = new WorksheetRowMatcher(sheet, grades);
        var comment = new FeedbackComment(grades.problemIds(), sheet.charset());
        rowMatcher.gradesByRow().forEach((row, studentGrade) -> {
            if (studentGrade.total().isPresent()) {
                // Rounding could take full marks past a maximum such as 7.125, and Moodle skips such a grade.
                fill(row, studentGrade, studentGrade.total().get().min(maximum), comment);
            } else if (studentGrade.sentWork()) {
                ungraded.add(studentGrade);
            }
        });
        warnOfMaximum();
        warnOfStudents(rowMatcher);
        var studentRows = new StudentRows(sheet);
        long rows = sheet.rows().stream()
                .filter(row -> studentRows.personIn(row).isPresent())
                .count();
        Predicate<CsvRow> isLeftOut = row ->
                format != WorksheetFormat.TEACHERS_OWN && !cells.containsKey(row) && !studentRows.isPointsPossible(row);
        var columnsLeftOut = format.otherGradeColumns(sheet, column.index());
        var summary = Message.of("classroom", "worksheet.filled", cells.size(), rows, column.title(), maximum);
        boolean whole = columnsLeftOut.isEmpty() && sheet.rows().stream().noneMatch(isLeftOut);
        return new Result(
                new CsvEditor(sheet).edited(cells, isLeftOut, columnsLeftOut),
                whole ? summary : Message.of("classroom", "worksheet.left-out", summary),
                List.copyOf(warnings));
    }

    private void warnOfMaximum() {
        if (column.maximum().isEmpty()) {
            warnings.add(Message.of("classroom", "worksheet.no-maximum", maximum));
        } else if (column.maximum().get().compareTo(maximum) != 0) {
            warnings.add(Message.of(
                    "classroom",
                    "worksheet.other-maximum",
                    maximum,
                    column.maximum().get()));
        }
    }

    private void warnOfStudents(WorksheetRowMatcher rowMatcher) {
        var matchedStudents = rowMatcher.gradesByRow().values().stream()
                .map(StudentGrade::student)
                .collect(Collectors.toSet());
        warn(
                "worksheet.not-in-sheet",
                grades.students().stream()
                        .filter(each ->
                                !matchedStudents.contains(each.student()) && (each.sentWork() || each.totalByHand()))
                        .toList());
        if (grades.layouts().contains("moodle") && format == WorksheetFormat.MOODLE) {
            warn("worksheet.other-numbers", rowMatcher.byNameAlone());
        }
        warn("roster.canvas-groups", rowMatcher.canvasGroups());
        warn("worksheet.ungraded", ungraded);
        warn("worksheet.excused", excused);
        warn("worksheet.locked", locked);
        warn("worksheet.graded-elsewhere", gradedElsewhere);
        warn("worksheet.replaced", replaced);
        warn("worksheet.may-be-skipped", mayBeSkipped);
    }

    private void fill(CsvRow row, StudentGrade studentGrade, BigDecimal total, FeedbackComment comment) {
        var old = row.text(column.index());
        boolean hadGrade = !FoldedText.words(old).isEmpty();
        boolean same = GradeColumn.number(old, format == WorksheetFormat.MOODLE)
                .filter(grade -> grade.compareTo(total) == 0)
                .isPresent();
        if (old.equalsIgnoreCase("EX")) {
            excused.add(studentGrade);
        } else if (sheet.texts(row, ColumnHeading.CHANGEABLE).stream().anyMatch("No"::equalsIgnoreCase)) {
            locked.add(studentGrade);
        } else if (hadGrade && !same && studentGrade.isOnlyAbsent()) {
            gradedElsewhere.add(studentGrade);
        } else {
            var changes = new HashMap<Integer, String>();
            if (!same) {
                changes.put(column.index(), numberFormat.apply(total.setScale(Math.max(2, total.scale()))));
                if (hadGrade) {
                    replaced.add(studentGrade);
                }
            }
            for (int feedback : sheet.columns(ColumnHeading.FEEDBACK)) {
                var text = comment.updated(row.text(feedback), studentGrade);
                if (!text.equals(row.text(feedback))) {
                    changes.put(feedback, text);
                }
            }
            if (format == WorksheetFormat.MOODLE && !changes.isEmpty() && (hadGrade || hasGradeDate(row))) {
                mayBeSkipped.add(studentGrade);
            }
            cells.put(row, changes);
        }
    }

    private boolean hasGradeDate(CsvRow row) {
        return sheet.texts(row, ColumnHeading.GRADE_DATE).stream().anyMatch(date -> !date.equals("-"));
    }

    private void warn(String key, List<StudentGrade> about) {
        var names = about.stream()
                .map(StudentGrade::student)
                .distinct()
                .map(PersonIdentity::label)
                .toList();
        if (!names.isEmpty()) {
            warnings.add(Message.of(
                    "classroom",
                    key,
                    names.size(),
                    Stream.concat(names.stream().limit(NAMES_SHOWN), Stream.of("…"))
                            .limit(names.size())
                            .toList()));
        }
    }
}
