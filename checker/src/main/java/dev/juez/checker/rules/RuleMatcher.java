package dev.juez.checker.rules;

import dev.juez.checker.BrokenRule;
import dev.juez.checker.SourceRule;
import dev.juez.source.function.FunctionDeclaration;
import dev.juez.source.usage.UsedConstruct;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Decides which rules a program's usages break. */
final class RuleMatcher {
    private RuleMatcher() {}

    static List<BrokenRule> brokenBy(List<UsedConstruct> usages, List<SourceRule> rules, BigDecimal maxScore) {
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

    private static boolean matches(SourceRule rule, UsedConstruct usage) {
        var kind = usage.kind();
        var used = "." + FunctionDeclaration.folded(usage.name());
        var wanted =
                "." + FunctionDeclaration.folded(rule.name()).replace("::", ".").replace('/', '.');
        return switch (rule.construct()) {
            case RECURSION -> kind == UsedConstruct.Kind.RECURSION;
            case LOOPS -> kind == UsedConstruct.Kind.FOR || kind == UsedConstruct.Kind.WHILE;
            case FOR -> kind == UsedConstruct.Kind.FOR;
            case WHILE -> kind == UsedConstruct.Kind.WHILE;
            case SORT -> kind == UsedConstruct.Kind.SORT;
            case GLOBALS -> kind == UsedConstruct.Kind.GLOBAL;
            // A student's own `max` is not the one that is forbidden. `using namespace std` leaves no `std` in a call.
            case CALL ->
                (kind == UsedConstruct.Kind.CALL || (kind == UsedConstruct.Kind.FUNCTION && rule.required()))
                        && used.endsWith(wanted.replaceFirst("^\\.std\\.", "."));
            case IMPORT -> kind == UsedConstruct.Kind.IMPORT && (used + ".").contains(wanted + ".");
            case FUNCTION -> kind == UsedConstruct.Kind.FUNCTION && used.equals(wanted);
            case CLASS -> kind == UsedConstruct.Kind.CLASS && used.equals(wanted);
        };
    }
}
