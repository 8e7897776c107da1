package dev.juez.cli.view;

import dev.juez.checker.Diagnosis;
import dev.juez.checker.Report;
import dev.juez.cli.terminal.Colour;
import dev.juez.cli.terminal.Console;
import java.util.List;

/** Prints where each failing program goes wrong. A program that is graded alone also gets its line and the advice. */
final class DiagnosesView {
    private final List<Report.Entry> entries;
    private final Console console;

    DiagnosesView(List<Report.Entry> entries, Console console) {
        this.entries = entries;
        this.console = console;
    }

    /** @param withStudents whether to name each program's student */
    void print(boolean withStudents) {
        if (entries.stream().allMatch(entry -> entry.diagnosis() == null)) {
            return;
        }
        console.print("");
        console.print(console.paint(Colour.BOLD, console.text("grade.mistakes")));
        for (var entry : entries) {
            var diagnosis = entry.diagnosis();
            if (diagnosis != null) {
                var key = diagnosis.suspected() ? "grade.mistake-suspected" : "grade.mistake";
                var file = withStudents ? entry.student() + ": " + diagnosis.file() : pathOf(entry, diagnosis);
                console.print("  "
                        + console.text(
                                key, Console.sanitize(file), diagnosis.lineIn(entry.sources()), diagnosis.message()));
                if (entries.size() == 1) {
                    printLineAndAdvice(entry, diagnosis);
                }
            }
        }
    }

    private static String pathOf(Report.Entry entry, Diagnosis diagnosis) {
        return entry.file().endsWith(diagnosis.file()) ? entry.file() : entry.file() + ": " + diagnosis.file();
    }

    private void printLineAndAdvice(Report.Entry entry, Diagnosis diagnosis) {
        entry.sources().stream()
                .filter(source -> source.name().equals(diagnosis.file()))
                .flatMap(source -> source.content().text().lines())
                .skip(Math.max(0, diagnosis.line() - 1))
                .findFirst()
                .ifPresent(code -> console.print("      " + Console.sanitize(code.strip())));
        console.print("  " + console.text(diagnosis.advice()));
    }
}
