package dev.juez.classroom.grading;

import dev.juez.checker.Marking;
import dev.juez.checker.Marking.Adjustment;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Looks up the grades, comments and lateness that the teacher set by hand for single students. */
public final class ManualAdjustments {
    private final Map<Target, List<Adjustment>> byTarget;

    private record Target(
            String student, @Nullable String id, @Nullable String problem) {}

    public ManualAdjustments(Marking marking) {
        byTarget = marking.adjustments().stream()
                .collect(Collectors.groupingBy(each -> new Target(each.student(), each.studentId(), each.problem())));
    }

    /** The adjustments to one problem or, if {@code problem} is null, to the student's total. */
    public List<Adjustment> of(String student, @Nullable String id, @Nullable String problem) {
        return byTarget.getOrDefault(new Target(student, id, problem), List.of());
    }

    /** One field of these adjustments, such as {@code Adjustment::grade}; empty if the teacher did not set it. */
    public static <T> Optional<T> find(List<Adjustment> adjustments, Function<Adjustment, @Nullable T> field) {
        for (var adjustment : adjustments) {
            var value = field.apply(adjustment);
            if (value != null) {
                return Optional.of(value);
            }
        }
        return Optional.empty();
    }
}
