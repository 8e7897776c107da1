package dev.juez.classroom.rules;

import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.yaml.YamlValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What the file says of one student, before it is known who she is.
 *
 * @param problem empty if it is about her total, or all her work
 */
public record Decision(
        Typed student,
        Optional<Typed> problem,
        Optional<Typed> grade,
        Optional<Boolean> late,
        Optional<String> comment) {
    static final List<String> KEYS = List.of("grade", "comment", "late");

    /** One for the student herself, and one for each key of hers that is taken for a problem. */
    static List<Decision> allOf(Typed student, YamlValue hers) {
        var decisions = new ArrayList<>(List.of(of(student, Optional.empty(), hers)));
        if (hers.isMap()) {
            hers.entries().forEach((key, value) -> {
                if (!KEYS.contains(key)) {
                    var problem = Typed.of(hers.key(key));
                    if (!value.isMap()
                            && value.items().size() == 1
                            && value.text().matches("(?s)\\p{L}.*")) {
                        throw problem.error(SpellingSuggestions.withSuggestion(
                                Message.of("classroom", "rules.no-key", key, value.text()), key, KEYS));
                    }
                    decisions.add(of(
                            student,
                            Optional.of(problem),
                            value.isMap() ? value.withOnly(KEYS.toArray(String[]::new)) : value));
                }
            });
        }
        return decisions;
    }

    private static Decision of(Typed student, Optional<Typed> problem, YamlValue said) {
        var grade = (said.isMap()
                        ? said.find("grade")
                        : Optional.of(said).filter(value -> !value.items().isEmpty()))
                .map(Typed::of);
        grade.ifPresent(Typed::grade);
        var details = Optional.of(said).filter(YamlValue::isMap);
        return new Decision(
                student,
                problem,
                grade,
                details.flatMap(map -> map.find("late")).map(YamlValue::flag),
                details.flatMap(map -> map.find("comment"))
                        .map(Decision::comment)
                        .filter(text -> !text.isEmpty()));
    }

    /** YAML would cut {@code Exercise #2} at the sign. */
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
