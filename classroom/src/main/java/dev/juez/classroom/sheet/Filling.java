package dev.juez.classroom.sheet;

import java.util.function.Function;
import dev.juez.files.Content;
import dev.juez.classroom.sheet.WorksheetGrades.StudentGrade;
import dev.juez.classroom.mark.Points;
import dev.juez.classroom.name.Folded;
import dev.juez.classroom.name.Identity;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Puts one gradebook's totals into a worksheet. A platform takes every cell of an upload, even an empty one, for the
 * newest value. So its sheet loses the rows and columns that juez does not fill, which may have been graded since.
 */
public final class Filling {
    private static final int NAMES_SHOWN = 30;

    private final Sheet sheet;
    private final CoursePlatform platform;
    private final GradeColumn column;
    private final WorksheetGrades grades;
    private final BigDecimal maximum;
    private final Function<BigDecimal, String> numberFormat;
    private final Map<Row, Map<Integer, String>> cells = new HashMap<>();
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
    public Filling(Sheet sheet, GradeColumn column, WorksheetGrades grades, Function<BigDecimal, String> numberFormat) {
        this.sheet = sheet;
        this.column = column;
        this.grades = grades;
        this.numberFormat = numberFormat;
        platform = CoursePlatform.of(sheet);
        maximum = grades.maximum();
    }

    public Result fill() {
        var seating = new Seating(sheet, grades);
        var comment = new FeedbackComment(grades.problemIds(), sheet.charset());
        seating.seats().forEach((row, studentGrade) -> {
            if (studentGrade.total().isPresent()) {
                // Rounding could take full marks past a maximum such as 7.125, and Moodle skips such a grade.
                fill(row, studentGrade, studentGrade.total().get().min(maximum), comment);
            } else if (studentGrade.sentWork()) {
                ungraded.add(studentGrade);
            }
        });
        if (column.maximum().isEmpty()) {
            warnings.add(Message.of("classroom", "worksheet.no-maximum", maximum));
        } else if (column.maximum().get().compareTo(maximum) != 0) {
            warnings.add(Message.of(
                    "classroom",
                    "worksheet.other-maximum",
                    maximum,
                    column.maximum().get()));
        }
        var people = new RowOwners(sheet);
        var seated = seating.seats().values().stream().map(StudentGrade::student).collect(Collectors.toSet());
        warn(
                "worksheet.not-in-sheet",
                grades.students().stream()
                        .filter(each -> !seated.contains(each.student())
                                && (each.sentWork() || each.totalByHand()))
                        .toList());
        if (grades.layouts().contains("moodle") && platform == CoursePlatform.MOODLE) {
            warn("worksheet.other-numbers", seating.byNameAlone());
        }
        warn("roster.canvas-groups", seating.canvasGroups());
        warn("worksheet.ungraded", ungraded);
        warn("worksheet.excused", excused);
        warn("worksheet.locked", locked);
        warn("worksheet.graded-elsewhere", gradedElsewhere);
        warn("worksheet.replaced", replaced);
        warn("worksheet.may-be-skipped", mayBeSkipped);
        long rows =
                sheet.rows().stream().filter(row -> people.in(row).isPresent()).count();
        Predicate<Row> isLeftOut =
                row -> platform != CoursePlatform.NONE && !cells.containsKey(row) && !people.isPointsPossible(row);
        var columnsLeftOut = platform.otherGradeColumns(sheet, column.index());
        var summary = Message.of("classroom", "worksheet.filled", cells.size(), rows, column.title(), maximum);
        boolean whole = columnsLeftOut.isEmpty() && sheet.rows().stream().noneMatch(isLeftOut);
        return new Result(
                sheet.with(cells, isLeftOut, columnsLeftOut),
                whole ? summary : Message.of("classroom", "worksheet.left-out", summary),
                List.copyOf(warnings));
    }

    private void fill(Row row, StudentGrade studentGrade, BigDecimal total, FeedbackComment comment) {
        var old = row.text(column.index());
        boolean hadGrade = !Folded.of(old).isEmpty();
        boolean same = GradeColumn.number(old, platform == CoursePlatform.MOODLE)
                .filter(grade -> grade.compareTo(total) == 0)
                .isPresent();
        if (old.equalsIgnoreCase("EX")) {
            excused.add(studentGrade);
        } else if (sheet.texts(row, Heading.CHANGEABLE).stream().anyMatch("No"::equalsIgnoreCase)) {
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
            for (int feedback : sheet.columns(Heading.FEEDBACK)) {
                var text = comment.updated(row.text(feedback), studentGrade);
                if (!text.equals(row.text(feedback))) {
                    changes.put(feedback, text);
                }
            }
            if (platform == CoursePlatform.MOODLE && !changes.isEmpty() && (hadGrade || hasGradeDate(row))) {
                mayBeSkipped.add(studentGrade);
            }
            cells.put(row, changes);
        }
    }

    private boolean hasGradeDate(Row row) {
        return sheet.texts(row, Heading.GRADE_DATE).stream().anyMatch(date -> !date.equals("-"));
    }

    private void warn(String key, List<StudentGrade> about) {
        var names = about.stream()
                .map(StudentGrade::student)
                .distinct()
                .map(Identity::label)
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
