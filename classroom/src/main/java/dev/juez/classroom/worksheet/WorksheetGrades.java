package dev.juez.classroom.worksheet;

import dev.juez.checker.Course;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * The grades of a class, ready to be written into a worksheet.
 *
 * @param maximum the number that each total is out of
 * @param layouts the layouts of the downloads that were graded, which say whose kind of id the students have
 */
public record WorksheetGrades(
        List<StudentGrade> students, BigDecimal maximum, List<String> problemIds, List<String> layouts) {
    /**
     * What goes in one student's row.
     *
     * @param total empty if the student has no grade
     * @param anyByHand whether the teacher set the total, or the grade of any problem, by hand
     * @param summary the feedback for the student
     * @param comments the teacher's own comments, which the summary quotes
     */
    public record StudentGrade(
            Course.Student student,
            Optional<BigDecimal> total,
            boolean sentWork,
            boolean totalByHand,
            boolean anyByHand,
            String summary,
            List<String> comments) {
        /** Whether the total says only that no work was found, so that any other source of a grade is better. */
        boolean isOnlyAbsent() {
            return !sentWork && !anyByHand;
        }
    }
}
