package dev.juez.classroom.rules;

import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.yaml.YamlValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A grade, lateness or comment that the rules file sets for one student, with the names still as typed.
 *
 * @param problem empty if the rule is about the student's total, or all of their work
 */
public record StudentRule(
        RuleValue student,
        Optional<RuleValue> problem,
        Optional<RuleValue> grade,
        Optional<Boolean> late,
        Optional<String> comment) {
    static final List<String> KEYS = List.of("grade", "comment", "late");

    /**
     * Reads a student's section: one rule for the total, and one for each key that is not in {@link #KEYS} and so names
     * a problem.
     */
    static List<StudentRule> readAll(RuleValue student, YamlValue yaml) {
        var rules = new ArrayList<>(List.of(of(student, Optional.empty(), yaml)));
        if (yaml.isMap()) {
            yaml.entries().forEach((key, value) -> {
                if (!KEYS.contains(key)) {
                    var problem = RuleValue.of(yaml.key(key));
                    if (!value.isMap()
                            && value.items().size() == 1
                            && value.text().matches("(?s)\\p{L}.*")) {
                        throw problem.error(SpellingSuggestions.withSuggestion(
                                Message.of("classroom", "rules.no-key", key, value.text()), key, KEYS));
                    }
                    rules.add(of(
                            student,
                            Optional.of(problem),
                            value.isMap() ? value.requireOnlyKeys(KEYS.toArray(String[]::new)) : value));
                }
            });
        }
        return rules;
    }

    private static StudentRule of(RuleValue student, Optional<RuleValue> problem, YamlValue yaml) {
        var grade = (yaml.isMap()
                        ? yaml.find("grade")
                        : Optional.of(yaml).filter(value -> !value.items().isEmpty()))
                .map(RuleValue::of);
        grade.ifPresent(RuleValue::grade);
        var details = Optional.of(yaml).filter(YamlValue::isMap);
        return new StudentRule(
                student,
                problem,
                grade,
                details.flatMap(map -> map.find("late")).map(YamlValue::flag),
                details.flatMap(map -> map.find("comment"))
                        .map(StudentRule::comment)
                        .filter(text -> !text.isEmpty()));
    }

    /** Rejects an unquoted comment such as {@code Exercise #2}, which YAML would cut at the {@code #}. */
    private static String comment(YamlValue value) {
        var line = String.valueOf(value.place().lineText());
        if (value.isPlain() && line.matches(".*" + Pattern.quote(value.text()) + " +#\\S.*")) {
            throw value.error(Message.of("classroom", "rules.comment-cut"));
        }
        return value.text();
    }

    boolean isEmpty() {
        return grade.isEmpty() && late.isEmpty() && comment.isEmpty();
    }
}
