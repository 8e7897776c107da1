package dev.juez.generator.ctd;

import dev.juez.generator.layout.Loop;
import dev.juez.generator.layout.Step;
import java.util.ArrayList;
import java.util.List;

/** Reads the gaps in a line. A space stands only between two things that are there. */
record Spaces(Script script, Lookahead ahead, Claims claims) {
    void gap(List<Step> steps, int gap, Position at) {
        var line = Lookahead.lineUpTo(steps, gap);
        var next = Lookahead.item(steps, gap + 1);
        var tests = new ArrayList<String>();
        if (line.stream().noneMatch(ahead::isSure)) {
            tests.add(anyRows(line, at));
        }
        boolean open = next.stream().noneMatch(ahead::isSure)
                && next.stream().anyMatch(step -> step instanceof Loop loop && loop.length() != null);
        if (open) {
            int end = gap + 1 + next.size();
            Unsayable.unless(end < steps.size() && steps.get(end) == Step.Mark.END_OF_LINE);
            tests.add("!MATCH(\"\\n\")");
        } else if (next.stream().noneMatch(ahead::isSure)) {
            tests.add(anyRows(next, at));
        }
        var space = open ? "SPACE ASSERT(!MATCH(\"\\n\"))" : "SPACE";
        script.add(tests.isEmpty() ? space : "IF((" + String.join(") && (", tests) + ")) " + space + " END");
    }

    private String anyRows(List<Step> steps, Position at) {
        var tests = new ArrayList<String>();
        for (var step : steps) {
            if (step instanceof Loop loop) {
                Unsayable.unless(loop.body().stream().anyMatch(ahead::isSure));
                tests.add(claims.terms().number(loop.count(), at) + " > 0");
            }
        }
        return tests.isEmpty() ? "0 > 0" : String.join(" || ", tests);
    }
}
