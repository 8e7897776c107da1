package dev.juez.classroom.rules;

import dev.juez.classroom.identity.FoldedText;
import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the ids of the problems that rules name, ignoring case, accents and punctuation. */
public record ProblemNameResolver(List<String> ids) {
    /** The weights by the problems' ids. */
    public Map<String, BigDecimal> of(List<ClassWideRules.Weight> weights) {
        var byId = new HashMap<String, BigDecimal>();
        for (var weight : weights) {
            if (byId.put(require(weight.problem()), weight.value()) != null) {
                throw weight.problem()
                        .error(Message.of(
                                "classroom",
                                "rules.weight-twice",
                                weight.problem().text()));
            }
            if (byId.size() == ids.size() && byId.values().stream().allMatch(value -> value.signum() == 0)) {
                throw weight.problem().error(Message.of("classroom", "rules.weights-zero"));
            }
        }
        var unnamed = ids.stream().filter(id -> !byId.containsKey(id)).toList();
        for (var weight : weights) {
            if (weight.isPercentage() && weight.value().signum() > 0 && !unnamed.isEmpty()) {
                throw weight.problem().error(Message.of("classroom", "rules.percentages", unnamed));
            }
        }
        return byId;
    }

    String require(RuleValue name) {
        return find(name.text())
                .orElseThrow(() -> name.error(SpellingSuggestions.withSuggestion(
                        Message.of("classroom", "rules.no-problem", name.text()), name.text(), ids)));
    }

    /** The one id that a name means. */
    public Optional<String> find(String name) {
        if (ids.contains(name)) {
            return Optional.of(name);
        }
        var folded = FoldedText.joinedWords(name);
        var alike = ids.stream()
                .filter(id -> FoldedText.joinedWords(id).equals(folded))
                .toList();
        return alike.stream().filter(id -> alike.size() == 1).findFirst();
    }
}
