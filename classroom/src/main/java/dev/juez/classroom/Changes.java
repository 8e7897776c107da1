package dev.juez.classroom;

import dev.juez.checker.Course;
import dev.juez.classroom.regrade.Regrading;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** Whose grades differ between two gradings of a class, and why. */
public record Changes(List<Change> changes) {
    public Changes {
        changes = List.copyOf(changes);
    }

    /**
     * One grade that is not what it was. Where there was or is no grade, that side is empty.
     *
     * @param problem the problem's id; empty for her total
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
     * In the order of the class, each student's problems before her total, and those who are gone last. A total that
     * only repeats the one problem's grade is left out.
     */
    public static Changes between(Gradebook before, Gradebook after) {
        return new Changes(new Regrading(before, after).changes());
    }
}
