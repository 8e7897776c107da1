package dev.juez.formats.settings;

import dev.juez.checker.SourceRule;
import dev.juez.checker.SourceRule.Construct;
import dev.juez.checker.TestSet;
import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.ProblemFolder;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads {@code rules} in {@code tests.yaml}. */
public final class SourceRulesSetting {
    private static final Map<String, Construct> SYNONYMS = Map.of(
            "loop",
            Construct.LOOPS,
            "sorting",
            Construct.SORT,
            "global",
            Construct.GLOBALS,
            "global_variables",
            Construct.GLOBALS);
    private static final List<String> WORDS =
            Stream.of(Construct.values()).map(Construct::word).toList();
    private static final Pattern NAME =
            Pattern.compile("<?([\\w$]+(?:(?:\\.|::|[/+-]+)[\\w$]*)*)>?(?:\\(\\))?", Pattern.UNICODE_CHARACTER_CLASS);
    private static final Pattern COST = Pattern.compile("(\\d{1,9}(?:[.,]\\d{1,9})?)\\h*(%?)");
    private static final String COST_KEY = "cost";

    private SourceRulesSetting() {}

    /** The set with the rules of the folder's {@code tests.yaml}, if it has any. */
    public static TestSet applyTo(ProblemFolder folder, TestSet set) {
        return Optional.of(folder.testsYaml())
                .filter(Files::exists)
                .flatMap(file -> YamlValue.read(file).find("rules"))
                .map(rules ->
                        set.withSetup(set.setup().with(set.setup().exercise().withRules(read(rules)))))
                .orElse(set);
    }

    /** Reads a map of {@code require} and {@code forbid}, each with one rule or a list. */
    public static List<SourceRule> read(YamlValue value) {
        var rules = new ArrayList<SourceRule>();
        value.requireOnlyKeys("require", "forbid").entries().forEach((key, list) -> {
            for (var item : list.items()) {
                for (var rule : readItem(item, key.equals("require"))) {
                    if (rules.stream().anyMatch(earlier -> clash(earlier, rule) || clash(rule, earlier))) {
                        throw item.error(Message.of(
                                "formats", "rules.clash", (rule.construct().word() + " " + rule.name()).strip()));
                    }
                    rules.add(rule);
                }
            }
        });
        return rules;
    }

    /** Whether both are about one thing, or the first forbids all loops and the second requires a kind of loop. */
    private static boolean clash(SourceRule one, SourceRule other) {
        boolean loopKind = other.construct() == Construct.FOR || other.construct() == Construct.WHILE;
        return (one.construct() == other.construct() && one.name().equals(other.name()))
                || (one.construct() == Construct.LOOPS && !one.required() && loopKind && other.required());
    }

    /** An item is {@code sort}, {@code sort: 30%}, {@code call: max}, or {@code {call: [max, min], cost: 5}}. */
    private static List<SourceRule> readItem(YamlValue item, boolean required) {
        return item.isMap() ? readMap(item, required) : List.of(readText(item, required));
    }

    /** Such as {@code sort} or {@code call max}. A synonym may itself be two words, as {@code global variables} is. */
    private static SourceRule readText(YamlValue item, boolean required) {
        var words = SYNONYMS.containsKey(normalized(item.text()))
                ? List.of(item.text())
                : List.of(item.text().strip().split("\\s+", 2));
        var construct = constructOf(words.get(0), item);
        var name = words.size() == 2 ? words.get(1) : "";
        if (construct.needsName()) {
            return SourceRule.of(construct, nameOf(construct, name, item), required);
        } else if (!name.isEmpty()) {
            throw item.error(Message.of("formats", "rules.cost-form", construct.word()));
        }
        return SourceRule.of(construct, "", required);
    }

    private static List<SourceRule> readMap(YamlValue item, boolean required) {
        var rules = new ArrayList<SourceRule>();
        var cost = item.find(COST_KEY);
        item.entries().forEach((word, setting) -> {
            if (word.equals(COST_KEY)) {
                return;
            }
            var construct = constructOf(word, item.key(word));
            if (!construct.needsName()) {
                rules.add(withCost(SourceRule.of(construct, "", required), cost.orElse(setting)));
                return;
            }
            for (var name : setting.items().isEmpty() ? List.of(setting) : setting.items()) {
                var rule = SourceRule.of(construct, nameOf(construct, name.text(), name), required);
                rules.add(cost.map(stated -> withCost(rule, stated)).orElse(rule));
            }
        });
        if (rules.isEmpty()) {
            throw item.error(Message.of("formats", "rules.cost-form", "sort"));
        }
        return rules;
    }

    private static String normalized(String word) {
        return word.strip().toLowerCase(Locale.ROOT).replaceAll("[- ]", "_");
    }

    private static Construct constructOf(String typed, YamlValue place) {
        var word = normalized(typed);
        return Stream.of(Construct.values())
                .filter(each -> each.word().equals(word))
                .findFirst()
                .or(() -> Optional.ofNullable(SYNONYMS.get(word)))
                .orElseThrow(() -> place.error(SpellingSuggestions.withSuggestion(
                        Message.of("formats", "rules.unknown", typed), word, WORDS)));
    }

    private static String nameOf(Construct construct, String typed, YamlValue place) {
        var name = NAME.matcher(typed.strip().replaceFirst("^\\.", ""));
        if (!name.matches()) {
            throw place.error(Message.of("formats", "rules.name", construct.word()));
        }
        return name.group(1);
    }

    private static SourceRule withCost(SourceRule rule, YamlValue stated) {
        var cost = COST.matcher(stated.text().strip());
        if (cost.matches()) {
            var amount = new BigDecimal(cost.group(1).replace(',', '.'));
            boolean percentage = !cost.group(2).isEmpty();
            if (!percentage || amount.compareTo(BigDecimal.valueOf(100)) <= 0) {
                return new SourceRule(rule.construct(), rule.name(), rule.required(), amount, percentage);
            }
        }
        throw stated.error(Message.of("formats", "rules.cost", stated.text()));
    }
}
