package dev.juez.classroom.rules;

import dev.juez.checker.Marking.Amount;
import dev.juez.checker.Marking.Criterion;
import dev.juez.checker.Marking.RubricItem;
import dev.juez.classroom.grading.GradePoints;
import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.yaml.YamlValue;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The reusable items and the criteria that a rules file defines. */
public record Rubric(List<RubricItem> items, List<Criterion> criteria) {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    static Rubric read(RuleSection file, ProblemNameResolver problems) {
        var items = file.entries(RuleKey.RUBRIC, (id, yaml) -> item(id, yaml, problems));
        var criteria = file.entries(RuleKey.CRITERIA, (id, yaml) -> criterion(id, yaml, problems));
        for (var problem : problems.ids()) {
            var worth = criteria.stream()
                    .filter(criterion -> criterion.appliesTo(problem))
                    .map(Criterion::worth)
                    .reduce(BigDecimal.ZERO, BigDecimal::add);
            if (worth.compareTo(HUNDRED) > 0) {
                throw file.find(RuleKey.CRITERIA)
                        .orElseThrow()
                        .error(Message.of("classroom", "rules.criteria-sum", problem, GradePoints.rounded(worth)));
            }
        }
        return new Rubric(items, criteria);
    }

    private static RubricItem item(RuleValue id, YamlValue yaml, ProblemNameResolver problems) {
        if (!yaml.isMap()) {
            return new RubricItem(id.text(), RuleValue.of(yaml).amount(), "", null);
        }
        var item = RuleSection.of(yaml, List.of(RuleKey.POINTS, RuleKey.COMMENT, RuleKey.PROBLEM));
        return new RubricItem(
                id.text(),
                item.value(RuleKey.POINTS).map(RuleValue::amount).orElse(new Amount(BigDecimal.ZERO, false)),
                item.comment().orElse(""),
                item.value(RuleKey.PROBLEM).map(problems::require).orElse(null));
    }

    private static Criterion criterion(RuleValue id, YamlValue yaml, ProblemNameResolver problems) {
        if (!yaml.isMap()) {
            return new Criterion(id.text(), RuleValue.of(yaml).worth(), "", null);
        }
        var criterion = RuleSection.of(yaml, List.of(RuleKey.WORTH, RuleKey.COMMENT, RuleKey.PROBLEM));
        return new Criterion(
                id.text(),
                criterion
                        .value(RuleKey.WORTH)
                        .orElseThrow(() -> yaml.error(Message.of("files", "yaml.missing-key", "worth")))
                        .worth(),
                criterion.comment().orElse(""),
                criterion.value(RuleKey.PROBLEM).map(problems::require).orElse(null));
    }

    /** The item with this id, which must be allowed in the problem, or in the total if there is no problem. */
    RubricItem requireItem(RuleValue id, Optional<String> problem) {
        var item = require(id, items, RubricItem::id, "rules.no-item");
        requireProblem(id, item.problem(), problem);
        return item;
    }

    Criterion requireCriterion(RuleValue id, Optional<String> problem) {
        var criterion = require(id, criteria, Criterion::id, "rules.no-criterion");
        if (problem.isPresent()) {
            requireProblem(id, criterion.problem(), problem);
        }
        return criterion;
    }

    private static void requireProblem(RuleValue id, @Nullable String only, Optional<String> problem) {
        if (only != null && !problem.equals(Optional.of(only))) {
            throw id.error(Message.of("classroom", "rules.other-problem", id.text(), only));
        }
    }

    private static <T> T require(RuleValue id, List<T> defined, Function<T, String> idOf, String faultKey) {
        return defined.stream()
                .filter(each -> idOf.apply(each).equals(id.text()))
                .findFirst()
                .orElseThrow(() -> {
                    var fault = Message.of("classroom", faultKey, id.text());
                    return id.error(
                            defined.isEmpty()
                                    ? fault
                                    : SpellingSuggestions.withSuggestion(
                                            fault,
                                            id.text(),
                                            defined.stream().map(idOf).toList()));
                });
    }
}
