package dev.juez.classroom.rules;

import dev.juez.checker.Marking.Amount;
import dev.juez.checker.Marking.LineComment;
import dev.juez.checker.Marking.Mark;
import dev.juez.checker.Marking.RubricItem;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the rules file decides for one student, who is still named as typed.
 *
 * @param problem the problem's id; empty if the rule is about the student's total, or all of their work
 * @param deadline the student's own deadline, after an extension
 */
public record StudentRule(
        RuleValue student,
        Optional<String> problem,
        Optional<RuleValue> grade,
        Optional<Boolean> late,
        Optional<String> comment,
        Optional<Integer> daysLate,
        Optional<String> deadline,
        List<Amount> amounts,
        List<RubricItem> items,
        Map<String, Mark> criteria,
        List<LineComment> lines) {

    /** The keys that this rule sets. Two rules for one student and problem may not set the same one. */
    List<RuleKey> keysSet() {
        return Stream.of(
                        Map.entry(RuleKey.GRADE, grade.isPresent()),
                        Map.entry(RuleKey.LATE, late.isPresent() || daysLate.isPresent()),
                        Map.entry(RuleKey.COMMENT, comment.isPresent()),
                        Map.entry(RuleKey.EXTENSION, deadline.isPresent()),
                        Map.entry(RuleKey.ADJUST, !amounts.isEmpty()),
                        Map.entry(RuleKey.RUBRIC, !items.isEmpty()),
                        Map.entry(RuleKey.CRITERIA, !criteria.isEmpty()),
                        Map.entry(RuleKey.LINES, !lines.isEmpty()))
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .toList();
    }
}
