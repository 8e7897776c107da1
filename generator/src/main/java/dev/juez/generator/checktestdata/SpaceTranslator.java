package dev.juez.generator.checktestdata;

import dev.juez.generator.layout.LayoutStep;
import dev.juez.generator.layout.Loop;
import java.util.ArrayList;
import java.util.List;

/** Translates the gaps between a line's items. A gap is a space only if neither side of it is an empty list. */
record SpaceTranslator(
        ScriptBuilder script, Lookahead ahead, PredicateTranslator predicates, boolean finalNewlineOptional) {
    /** A test of whether the current line has more text. */
    String lineGoesOn() {
        return (finalNewlineOptional ? "!ISEOF && " : "") + "!MATCH(\"\\n\")";
    }

    void readGap(List<LayoutStep> steps, int gap, LoopContext context) {
        var line = Lookahead.lineUpTo(steps, gap);
        var next = Lookahead.item(steps, gap + 1);
        var tests = new ArrayList<String>();
        if (line.stream().noneMatch(ahead::isNeverEmpty)) {
            tests.add(anyRows(line, context));
        }
        boolean open = next.stream().noneMatch(ahead::isNeverEmpty)
                && next.stream().anyMatch(step -> step instanceof Loop loop && loop.length() != null);
        if (open) {
            int end = gap + 1 + next.size();
            UntranslatableException.throwUnless(
                    end < steps.size() && steps.get(end) == LayoutStep.Whitespace.END_OF_LINE);
            tests.add(lineGoesOn());
        } else if (next.stream().noneMatch(ahead::isNeverEmpty)) {
            tests.add(anyRows(next, context));
        }
        var space = open ? "SPACE ASSERT(" + lineGoesOn() + ")" : "SPACE";
        script.add(tests.isEmpty() ? space : "IF((" + String.join(") && (", tests) + ")) " + space + " END");
    }

    private String anyRows(List<LayoutStep> steps, LoopContext context) {
        var tests = new ArrayList<String>();
        for (var step : steps) {
            if (step instanceof Loop loop) {
                UntranslatableException.throwUnless(loop.visible().stream().anyMatch(ahead::isNeverEmpty));
                tests.add(predicates.terms().number(loop.count(), context) + " > 0");
            }
        }
        return tests.isEmpty() ? "0 > 0" : String.join(" || ", tests);
    }
}
