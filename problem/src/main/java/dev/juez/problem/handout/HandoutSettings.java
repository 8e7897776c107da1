package dev.juez.problem.handout;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.juez.checker.Comparison;
import dev.juez.checker.TestSet;
import dev.juez.formats.export.ExportNames;
import dev.juez.formats.export.SettingsDocuments;
import dev.juez.formats.settings.SettingValues;
import java.math.BigDecimal;

/** Writes a handout's {@code problem.yaml} and {@code tests.yaml} from the test set. The teacher's are never copied. */
final class HandoutSettings {
    private HandoutSettings() {}

    static ObjectNode problem(TestSet set) {
        var yaml = SettingsDocuments.newMap();
        set.title().forEach((language, title) -> yaml.withObjectProperty("name").put(language, title));
        yaml.putObject("limits")
                .put("time_limit", ExportNames.seconds(set.limits().time()))
                .put("memory", ExportNames.mebibytes(set.limits().memoryBytes()))
                .put("output", ExportNames.mebibytes(set.limits().outputBytes()));
        return yaml;
    }

    static ObjectNode rules(TestSet set) {
        var yaml = SettingsDocuments.newMap();
        for (var rule : set.setup().exercise().rules()) {
            var item = yaml.withObjectProperty("rules")
                    .withArrayProperty(rule.required() ? "require" : "forbid")
                    .addObject();
            var cost = rule.cost().toPlainString() + (rule.percentage() ? "%" : "");
            if (rule.construct().needsName()) {
                item.put(rule.construct().word(), rule.name()).put("cost", cost);
            } else {
                item.put(rule.construct().word(), cost);
            }
        }
        return yaml;
    }

    /** The value of {@code compare}, as far as that key can state the rule. */
    static ObjectNode compare(Comparison rule) {
        var map = SettingsDocuments.newMap();
        if (rule instanceof Comparison.Lenient lenient) {
            map.put("lenient", true).setAll(compare(lenient.strict()).<ObjectNode>without("strict"));
        } else if (rule instanceof Comparison.Ready ready) {
            map.put("any_line_order", ready.order() == Comparison.Ready.Order.ANY_LINE_ORDER)
                    .put("any_token_order", ready.order() == Comparison.Ready.Order.ANY_TOKEN_ORDER)
                    .put("yes_no", ready.yesNo());
            if (!ready.rule().equals(Comparison.Values.USUAL)) {
                map.setAll(compare(ready.rule()).<ObjectNode>without("strict"));
            }
        } else if (rule instanceof Comparison.Values values) {
            put(map, values.tolerance());
        } else if (rule instanceof Comparison.Standard standard) {
            map.put("strict", true).put("case_sensitive", standard.caseSensitive());
            if (standard.spacing() != Comparison.Spacing.IGNORED) {
                map.put(SettingValues.word(standard.spacing()), true);
            }
            standard.tolerance().ifPresent(tolerance -> put(map, tolerance));
        } else {
            map.put(rule instanceof Comparison.Exact ? "exact" : "strict", true);
        }
        return map;
    }

    private static void put(ObjectNode map, Comparison.Tolerance tolerance) {
        map.put("absolute_tolerance", BigDecimal.valueOf(tolerance.absolute()))
                .put("relative_tolerance", BigDecimal.valueOf(tolerance.relative()));
    }
}
