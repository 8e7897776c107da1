package dev.juez.classroom.grading;

import dev.juez.checker.Marking;
import dev.juez.checker.Marking.Adjustment;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks up the grades, comments and lateness that the teacher set by hand for single students. */
public final class ManualAdjustments {
    private final Map<String, List<Adjustment>> byStudent;

    public ManualAdjustments(Marking marking) {
        byStudent = marking.adjustments().stream().collect(Collectors.groupingBy(Adjustment::student));
    }

    /**
     * One field of a student's adjustments, such as {@code Adjustment::grade}; empty if the teacher did not set it.
     *
     * @param problem null for the adjustments to the student's total
     */
    public <T> Optional<T> find(
            String student, @Nullable String id, @Nullable String problem, Function<Adjustment, @Nullable T> field) {
        return byStudent.getOrDefault(student, List.of()).stream()
                .filter(each -> Objects.equals(each.studentId(), id) && Objects.equals(each.problem(), problem))
                .flatMap(each -> Stream.ofNullable(field.apply(each)))
                .findFirst();
    }
}
