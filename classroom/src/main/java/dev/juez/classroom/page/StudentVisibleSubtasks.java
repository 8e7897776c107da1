package dev.juez.classroom.page;

import dev.juez.checker.Report.Entry;
import dev.juez.checker.Report.GroupResult;
import dev.juez.checker.Verdict;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A submission's subtasks as its student may see them. */
public record StudentVisibleSubtasks(Entry entry, PageText text, boolean showSecret) {
    /** A subtask's result. The note says why it earned nothing although cases passed, and is otherwise empty. */
    public record Subtask(
            String name, Verdict verdict, @Nullable BigDecimal score, BigDecimal maxScore, String note) {}

    /** The subtasks that are worth points; empty if there is only one. */
    public List<Subtask> all() {
        var groups = scoredGroups();
        var names = groups.stream().map(GroupResult::name).toList();
        if (groups.size() < 2 || entry.cases().isEmpty()) {
            return List.of();
        }
        return groups.stream()
                .map(group -> new Subtask(
                        nameOf(group.name(), names),
                        group.verdict(),
                        group.score(),
                        group.maxScore(),
                        note(group, names)))
                .toList();
    }

    /** A subtask may be named after its cases, so its name is hidden whenever theirs are. */
    private String nameOf(String group, List<String> names) {
        var numbered = text.of("subtask", names.indexOf(group) + 1);
        return showSecret ? numbered + " (" + text.shortName(group) + ")" : numbered;
    }

    /** Whether the problem's only subtask earned nothing although some of its cases passed. */
    public boolean needsEveryCase() {
        var scored = scoredGroups();
        return scored.size() == 1 && scored.get(0).reason() == null && isAllOrNothing(scored.get(0));
    }

    /** The report does not say how a subtask is scored, but a failed one that adds up its cases has some points. */
    private boolean isAllOrNothing(GroupResult group) {
        var score = group.score();
        return score != null
                && score.signum() == 0
                && group.verdict() != Verdict.AC
                && entry.brokenRules().isEmpty()
                && entry.cases().stream()
                        .anyMatch(each ->
                                each.verdict() == Verdict.AC && each.name().startsWith(group.name() + "/"));
    }

    private String note(GroupResult group, List<String> names) {
        var reason = group.reason();
        if (reason == null) {
            return isAllOrNothing(group) ? text.of("all-or-nothing") : "";
        }
        int required = reason.subject() == null ? -1 : names.indexOf(reason.subject());
        return required < 0 ? text.of("requires-other") : text.of("requires", required + 1);
    }

    private List<GroupResult> scoredGroups() {
        return entry.groups().stream()
                .filter(group -> group.maxScore().signum() > 0)
                .toList();
    }
}
