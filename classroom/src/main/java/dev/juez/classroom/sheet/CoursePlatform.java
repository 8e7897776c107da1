package dev.juez.classroom.sheet;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Where a worksheet comes from, and so what uploading it would change. */
enum CoursePlatform {
    MOODLE,
    CANVAS,
    BLACKBOARD,
    /** The teacher's own sheet, which is not for uploading. */
    NONE;

    static CoursePlatform of(Sheet sheet) {
        var people = new RowOwners(sheet);
        var assignments = GradeColumn.assignments(sheet);
        if (sheet.rows().stream().anyMatch(people::isParticipant)) {
            return MOODLE;
        }
        if (sheet.rows().stream().anyMatch(people::isPointsPossible)
                || (people.hasCanvasIds() && !assignments.isEmpty())) {
            return CANVAS;
        }
        return assignments.stream().anyMatch(i -> sheet.header().text(i).matches("(?s).*\\|\\d+")) ? BLACKBOARD : NONE;
    }

    /**
     * The columns whose old values an upload would put back: all but the grades' own and those that say who a row is.
     * In Canvas these end at the section, and in Blackboard at the first assignment.
     */
    Set<Integer> otherGradeColumns(Sheet sheet, int gradeColumn) {
        if (this == MOODLE || this == NONE) {
            return Set.of();
        }
        int first = IntStream.concat(
                        GradeColumn.assignments(sheet).stream().mapToInt(i -> i),
                        sheet.columns(Heading.SECTION).stream().mapToInt(i -> i + 1))
                .min()
                .orElse(gradeColumn);
        return IntStream.range(Math.max(1, first), sheet.header().cells().size())
                .filter(i -> i != gradeColumn)
                .boxed()
                .collect(Collectors.toSet());
    }
}
