package dev.juez.cli.view;

import dev.juez.cli.terminal.Colour;
import dev.juez.cli.terminal.Console;
import dev.juez.problem.Account;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/** Prints what a test set covers: a few lines for each subtask, then the duplicates. */
public final class CoverageView {
    private static final int WIDTH = 100;
    private static final int MAX_DUPLICATES = 10;
    private static final List<String> LABELS = List.of("coverage.reached", "coverage.missed", "coverage.answers");

    private final Console console;
    private final int indent;

    public CoverageView(Console console) {
        this.console = console;
        this.indent = 4
                + LABELS.stream()
                        .mapToInt(key -> console.text(key).length())
                        .max()
                        .orElseThrow();
    }

    public void print(Account coverage) {
        coverage.parts().forEach(this::print);
        var duplicates = coverage.duplicates();
        if (!duplicates.isEmpty()) {
            console.print("");
            console.print(console.paint(Colour.YELLOW, console.text("coverage.duplicates")));
            for (var same : duplicates.subList(0, Math.min(MAX_DUPLICATES, duplicates.size()))) {
                var lines = wrapped(same.stream().map(Console::sanitize).toList(), " =", 4);
                console.print("  " + String.join("\n    ", lines));
            }
            if (duplicates.size() > MAX_DUPLICATES) {
                console.print("  " + console.text("coverage.more", duplicates.size() - MAX_DUPLICATES));
            }
        }
    }

    private void print(Account.Part part) {
        console.print("");
        var heading = part.subtask().isEmpty()
                ? console.text("coverage.whole", part.cases())
                : console.text("coverage.subtask", part.subtask(), part.points(), part.cases());
        console.print(console.paint(Colour.BOLD, heading));
        if (part.cases() == 0) {
            return;
        }
        printRow("coverage.reached", wrapped(reachedLimits(part), ";", indent), false);
        var missed = part.limits().stream().filter(limit -> !limit.reached());
        printRow(
                "coverage.missed",
                missed.map(Account.Limit::shortfall)
                        .map(console::text)
                        .distinct()
                        .toList(),
                true);
        if (!part.answers().equals(Account.Answers.NONE)) {
            printRow("coverage.answers", List.of(describeAnswers(part)), part.isLopsided());
        }
    }

    /** Describes the limits that the cases reach, with a variable's minimum and maximum in one item. */
    private List<String> reachedLimits(Account.Part part) {
        var bySubject = new LinkedHashMap<String, List<Account.Limit>>();
        part.limits().stream()
                .filter(Account.Limit::reached)
                .forEach(limit -> bySubject
                        .computeIfAbsent(limit.subject(), unseen -> new ArrayList<>())
                        .add(limit));
        return bySubject.values().stream().map(this::describeLimits).toList();
    }

    private String describeLimits(List<Account.Limit> limits) {
        var first = limits.get(0);
        var values = limits.stream().map(Account.Limit::value).sorted().map(BigDecimal::stripTrailingZeros);
        return first.isRule()
                ? Console.sanitize(first.subject())
                : console.text(first.at(values.distinct().toList()));
    }

    private String describeAnswers(Account.Part part) {
        var answers = part.answers();
        if (!part.isLopsided()) {
            return answers.times() == 1
                    ? console.text("coverage.all-different", answers.different())
                    : console.text("coverage.spread", answers.different(), answers.times());
        }
        var which = answers.commonest()
                .map(text -> text.isEmpty()
                        ? console.text("coverage.empty-answer")
                        : console.text("coverage.this-answer", text))
                .orElseGet(() -> console.text("coverage.one-answer"));
        return console.text("coverage.lopsided", answers.different(), which, answers.times(), part.cases());
    }

    private void printRow(String labelKey, List<String> lines, boolean notable) {
        var label = "  " + console.text(labelKey);
        for (var line : lines) {
            var text = label + " ".repeat(indent - label.length()) + line;
            console.print(notable ? console.paint(Colour.YELLOW, text) : text);
            label = "";
        }
    }

    /** Joins the items into lines, with as many on each as fit beside the margin. */
    private static List<String> wrapped(List<String> items, String separator, int margin) {
        var lines = new ArrayList<String>();
        for (var item : items) {
            var before = lines.isEmpty() ? "" : lines.remove(lines.size() - 1) + separator;
            if (before.isEmpty()) {
                lines.add(item);
            } else if (margin + before.length() + 1 + item.length() + separator.length() <= WIDTH) {
                lines.add(before + " " + item);
            } else {
                lines.addAll(List.of(before, item));
            }
        }
        return lines;
    }
}
