package dev.juez.cli.view;

import dev.juez.checker.Report;
import dev.juez.cli.terminal.Colour;
import dev.juez.cli.terminal.Console;
import java.util.List;

/** Prints the rules on the source that each program breaks, with their lines and costs. */
record BrokenRulesView(List<Report.Entry> entries, Console console) {
    /** @param withStudents whether to name each program by its student, and not by its file */
    void print(boolean withStudents) {
        if (entries.stream().allMatch(entry -> entry.brokenRules().isEmpty())) {
            return;
        }
        console.print("");
        console.print(console.paint(Colour.BOLD, console.text("grade.broken-rules")));
        for (var entry : entries) {
            for (var rule : entry.brokenRules()) {
                var program = withStudents ? entry.student() + ", " + entry.problem() : entry.file();
                var prefix = program.equals(rule.file()) ? "" : program + ": ";
                console.print("  " + Console.sanitize(prefix + console.text(rule.message())));
            }
        }
    }
}
