package dev.juez.classroom.worksheet;

import dev.juez.classroom.csv.ColumnHeading;
import dev.juez.classroom.csv.CsvSheet;
import dev.juez.classroom.roster.StudentRows;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The course platform whose worksheet is being filled in. To support another, add it here, add its column titles to
 * {@link ColumnHeading}, and add the form of its assignment titles to {@link GradeColumn}.
 */
enum WorksheetFormat {
    MOODLE,
    /** The export of a Moodle course's whole gradebook. */
    MOODLE_GRADEBOOK,
    CANVAS,
    BLACKBOARD,
    /** A sheet that the teacher made, which is not uploaded anywhere. */
    TEACHERS_OWN;

    /** Moodle ends the title of each gradebook item with the way in which it is shown. */
    private static final Pattern GRADEBOOK_ITEM = Pattern.compile(
            "(?isu).* \\((?:real|percentage|porcentaje|letter|letra|feedback|retroalimentaci[oó]n|comentarios?)\\)");

    static WorksheetFormat detect(CsvSheet sheet) {
        var studentRows = new StudentRows(sheet);
        var assignments = GradeColumn.assignments(sheet);
        if (sheet.rows().stream().anyMatch(studentRows::isParticipant)) {
            return MOODLE;
        }
        if (gradebookItems(sheet).anyMatch(i -> sheet.header().text(i).matches("(?s).*(?::|[Tt]otal).*"))) {
            return MOODLE_GRADEBOOK;
        }
        if (sheet.rows().stream().anyMatch(studentRows::isPointsPossible)
                || (studentRows.hasCanvasIds() && !assignments.isEmpty())) {
            return CANVAS;
        }
        return assignments.stream().anyMatch(i -> sheet.header().text(i).matches("(?s).*\\|\\d+"))
                ? BLACKBOARD
                : TEACHERS_OWN;
    }

    /**
     * The other assignments' columns, whose old values an upload would restore. They start after the columns that
     * identify the student: after the section in Canvas, and at the first assignment in Blackboard.
     */
    Set<Integer> otherGradeColumns(CsvSheet sheet, int gradeColumn) {
        if (this == MOODLE || this == TEACHERS_OWN) {
            return Set.of();
        }
        if (this == MOODLE_GRADEBOOK) {
            return gradebookItems(sheet).filter(i -> i != gradeColumn).boxed().collect(Collectors.toSet());
        }
        int first = IntStream.concat(
                        GradeColumn.assignments(sheet).stream().mapToInt(i -> i),
                        sheet.columns(ColumnHeading.SECTION).stream().mapToInt(i -> i + 1))
                .min()
                .orElse(gradeColumn);
        return IntStream.range(Math.max(1, first), sheet.header().cells().size())
                .filter(i -> i != gradeColumn)
                .boxed()
                .collect(Collectors.toSet());
    }

    private static IntStream gradebookItems(CsvSheet sheet) {
        return IntStream.range(0, sheet.header().cells().size())
                .filter(i -> GRADEBOOK_ITEM.matcher(sheet.header().text(i)).matches());
    }
}
