package dev.juez.cli.view;

import dev.juez.checker.Report;
import dev.juez.checker.Similarity;
import dev.juez.cli.terminal.Console;
import dev.juez.cli.terminal.TextTable;
import dev.juez.cli.terminal.TextTable.Cell;

/** Prints the pairs of programs that look most alike, with a caution on how to read them. */
public record SimilarityView(Report report, Similarity found, Console console) {
    private static final int MAX_PAIRS = 10;

    public void print(boolean starterGiven) {
        int pairs = found.pairs().size();
        console.print("");
        console.printMessage("similarity.found", found.compared(), pairs);
        if (pairs > 0) {
            printPairs();
        }
        if (pairs > MAX_PAIRS) {
            console.printMessage("similarity.more", pairs - MAX_PAIRS);
        }
        if (!found.tooShort().isEmpty()) {
            console.printMessage("similarity.too-short", found.tooShort().size());
        }
        long cut = report.submissions().stream()
                .filter(entry -> entry.sources().stream()
                        .anyMatch(source -> source.content().truncated()))
                .count();
        if (cut > 0) {
            console.printMessage("similarity.cut", cut);
        }
        if (pairs > 0 && !starterGiven) {
            console.printMessage("similarity.starter");
        }
        console.printMessage("similarity.evidence");
    }

    private void printPairs() {
        var table = new TextTable(
                console, "column.shared", "column.tokens", "column.problem", "column.student", "column.classmate");
        for (var pair : found.pairs().stream().limit(MAX_PAIRS).toList()) {
            var first = report.submissions().get(pair.first());
            table.add(
                    Cell.number(Math.round(pair.share() * 100) + "%"),
                    Cell.number(Integer.toString(pair.tokens())),
                    Cell.of(report.problems().size() > 1 ? first.problem() : ""),
                    author(first),
                    author(report.submissions().get(pair.second())));
        }
        table.print();
    }

    /** The student's name, with the id if another student has the same name. */
    private Cell author(Report.Entry entry) {
        var id = entry.origin().studentId();
        boolean namesake = id != null
                && report.submissions().stream()
                        .anyMatch(other -> other.student().equals(entry.student())
                                && !id.equals(other.origin().studentId()));
        return Cell.of(entry.student() + (namesake ? " (" + id + ")" : ""));
    }
}
