package dev.juez.checker.rules;

import dev.juez.checker.BrokenRule;
import dev.juez.checker.SourceRule;
import dev.juez.source.usage.Usage;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Decides which rules a program's usages break. */
final class RuleMatcher {
    private RuleMatcher() {}

    static List<BrokenRule> brokenBy(List<Usage> usages, List<SourceRule> rules, BigDecimal maxScore) {
        var broken = new ArrayList<BrokenRule>();
        for (var rule : rules) {
            var use = usages.stream()
                    .filter(each -> matches(rule, each))
                    .findFirst()
                    .orElse(null);
            var word = rule.construct().word();
            if (rule.required() && use == null) {
                broken.add(new BrokenRule(word, rule.name(), true, null, null, rule.costOutOf(maxScore)));
            } else if (!rule.required() && use != null) {
                broken.add(new BrokenRule(word, rule.name(), false, use.file(), use.line(), rule.costOutOf(maxScore)));
            }
        }
        return broken;
    }

    private static boolean matches(SourceRule rule, Usage usage) {
        var kind = usage.kind();
        var used = "." + Usage.foldName(usage.name());
        var wanted = "." + Usage.foldName(rule.name()).replace("::", ".").replace('/', '.');
        return switch (rule.construct()) {
            case RECURSION -> kind == Usage.Kind.RECURSION;
            case LOOPS -> kind == Usage.Kind.FOR || kind == Usage.Kind.WHILE;
            case FOR -> kind == Usage.Kind.FOR;
            case WHILE -> kind == Usage.Kind.WHILE;
            case SORT -> kind == Usage.Kind.SORT;
            case GLOBALS -> kind == Usage.Kind.GLOBAL;
            // A student's own `max` is not the one that is forbidden. `using namespace std` leaves no `std` in a call.
            case CALL ->
                (kind == Usage.Kind.CALL || (kind == Usage.Kind.FUNCTION && rule.required()))
                        && used.endsWith(wanted.replaceFirst("^\\.std\\.", "."));
            case IMPORT -> kind == Usage.Kind.IMPORT && (used + ".").contains(wanted + ".");
            case FUNCTION -> kind == Usage.Kind.FUNCTION && used.equals(wanted);
            case CLASS -> kind == Usage.Kind.CLASS && used.equals(wanted);
        };
    }
}
