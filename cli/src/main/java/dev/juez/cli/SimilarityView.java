package dev.juez.cli;

import dev.juez.checker.Report;
import dev.juez.checker.Similarity;
import dev.juez.cli.Table.Cell;
import dev.juez.files.Message;

/** The programs that look most alike, on the terminal, with what the figures cannot say. */
record SimilarityView(Report report, Similarity found, Console console) {
    private static final int MOST_PAIRS = 10;

    void print(boolean starterGiven) {
        int pairs = found.pairs().size();
        console.print("");
        console.print(Message.of("cli", "similarity.found", found.compared(), pairs));
        if (pairs > 0) {
            printPairs();
        }
        if (pairs > MOST_PAIRS) {
            console.print(Message.of("cli", "similarity.more", pairs - MOST_PAIRS));
        }
        if (!found.tooShort().isEmpty()) {
            console.print(
                    Message.of("cli", "similarity.too-short", found.tooShort().size()));
        }
        long cut = report.submissions().stream()
                .filter(entry -> entry.sources().stream()
                        .anyMatch(source -> source.content().truncated()))
                .count();
        if (cut > 0) {
            console.print(Message.of("cli", "similarity.cut", cut));
        }
        if (pairs > 0 && !starterGiven) {
            console.print(Message.of("cli", "similarity.starter"));
        }
        console.print(Message.of("cli", "similarity.evidence"));
    }

    private void printPairs() {
        var table = new Table(
                console, "column.shared", "column.tokens", "column.problem", "column.student", "column.classmate");
        for (var pair : found.pairs().stream().limit(MOST_PAIRS).toList()) {
            var first = report.submissions().get(pair.first());
            table.add(
                    Cell.figure(Math.round(pair.share() * 100) + "%"),
                    Cell.figure(Integer.toString(pair.tokens())),
                    Cell.of(report.problems().size() > 1 ? first.problem() : ""),
                    author(first),
                    author(report.submissions().get(pair.second())));
        }
        table.print();
    }

    /** With her id if she has a namesake. */
    private Cell author(Report.Entry entry) {
        var id = entry.origin().studentId();
        boolean namesake = id != null
                && report.submissions().stream()
                        .anyMatch(other -> other.student().equals(entry.student())
                                && !id.equals(other.origin().studentId()));
        return Cell.of(entry.student() + (namesake ? " (" + id + ")" : ""));
    }
}
