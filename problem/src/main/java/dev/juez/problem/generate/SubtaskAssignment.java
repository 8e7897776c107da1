package dev.juez.problem.generate;

import dev.juez.problem.settings.Subtask;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Which cases go into a subtask's folder, and which earlier subtasks it includes through {@code require_pass}. Together
 * these are exactly the cases that meet the subtask's condition.
 *
 * @param requires earlier subtasks, all of whose cases meet this one's condition
 * @param cases empty only if no case meets the condition, since the format allows no empty group
 */
record SubtaskAssignment(Subtask subtask, List<Subtask> requires, List<SecretCase> cases) {
    static List<SubtaskAssignment> assign(List<Subtask> subtasks, List<SecretCase> cases) {
        return IntStream.range(0, subtasks.size())
                .mapToObj(index -> assign(subtasks.get(index), subtasks.subList(0, index), cases))
                .toList();
    }

    private static SubtaskAssignment assign(Subtask subtask, List<Subtask> earlier, List<SecretCase> all) {
        var left = all.stream().filter(each -> each.meets(subtask)).toList();
        var holds = new ArrayList<Subtask>();
        for (var other : earlier) {
            boolean held = all.stream().allMatch(each -> !each.meets(other) || each.meets(subtask));
            var rest = left.stream().filter(each -> !each.meets(other)).toList();
            // After "even" and "odd", "all" would be left with no case, so it gets copies of the last instead.
            if (held && !rest.isEmpty()) {
                holds.add(other);
                left = rest;
            }
        }
        return new SubtaskAssignment(subtask, holds, left);
    }
}
