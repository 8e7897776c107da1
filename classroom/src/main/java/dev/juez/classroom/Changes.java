package dev.juez.classroom;

import dev.juez.checker.Course;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** The grades that differ between two gradings of a class, with the reasons. */
public record Changes(List<Change> changes) {
    public Changes {
        changes = List.copyOf(changes);
    }

    /**
     * One grade that changed. {@code before} or {@code after} is empty if that grading gave no grade.
     *
     * @param problem the problem's id; empty for the student's total
     * @param reasons at least one
     */
    public record Change(
            Course.Student student,
            Optional<String> problem,
            Optional<BigDecimal> before,
            Optional<BigDecimal> after,
            List<Message> reasons) {
        public Change {
            reasons = List.copyOf(reasons);
        }
    }

    /**
     * Compares two gradings. The changes follow the order of the class, with each student's problems before the total,
     * and students who are only in {@code before} last. With a single problem, a total that repeats its grade is left
     * out.
     */
    public static Changes between(Gradebook before, Gradebook after) {
        return new Changes(new GradebookComparison(before, after).changes());
    }
}
