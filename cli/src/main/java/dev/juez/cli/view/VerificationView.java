package dev.juez.cli.view;

import dev.juez.cli.terminal.Colour;
import dev.juez.cli.terminal.Console;
import dev.juez.cli.terminal.TextTable;
import dev.juez.cli.terminal.TextTable.Cell;
import dev.juez.problem.Verification;
import dev.juez.problem.Verification.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A verification on the terminal: the programs by subtask, the time limit, the findings by severity, and the outcome. */
public final class VerificationView {
    private final Verification verification;
    private final Console console;

    public VerificationView(Verification verification, Console console) {
        this.verification = verification;
        this.console = console;
    }

    public void print() {
        var programs = verification.programs();
        console.print(console.paint(
                Colour.BOLD,
                console.text("verify.heading", verification.problem(), verification.cases(), programs.size())));
        if (!programs.isEmpty()) {
            console.print("");
            printTable();
            verification.timeLimit().ifPresent(this::printTimeLimit);
        }
        for (var severity : Severity.values()) {
            printFindings(severity);
        }
        int errors = verification.findings(Severity.ERROR).size();
        int warnings = verification.findings(Severity.WARNING).size();
        var outcome =
                console.text(errors > 0 ? "verify.failed" : "verify.passed", verification.problem(), errors, warnings);
        console.print("");
        console.print(console.paint(errors > 0 ? Colour.RED : Colour.GREEN, outcome));
    }

    private void printTable() {
        var headings = new ArrayList<>(List.of(console.text("column.program")));
        verification.groups().forEach(name -> headings.add(ReportView.shortName(name)));
        headings.addAll(
                List.of(console.text("column.score"), console.text("column.slowest"), console.text("column.expected")));
        var table = new TextTable(console, headings);
        for (var program : verification.programs()) {
            var cells = new ArrayList<>(List.of(Cell.of(program.file())));
            program.groups().forEach(group -> cells.add(Cell.of(group.verdict())));
            cells.add(Cell.number(program.score()
                    .map(score -> (program.scoreIsExact() ? "" : "≥ ") + score.toPlainString())
                    .orElse("-")));
            cells.add(Cell.number(program.slowest()
                    .map(time -> (program.timedOut() ? "≥ " : "") + time.toMillis() + " ms")
                    .orElse("")));
            cells.add(
                    program.asExpected()
                            ? Cell.of(program.score().isPresent() ? console.text("verify.yes") : "-")
                            : new Cell(console.text("verify.no"), Optional.of(Colour.RED), false));
            table.add(cells.toArray(Cell[]::new));
        }
        table.print();
    }

    private void printTimeLimit(Verification.TimeLimit limit) {
        var present = Verification.TimeLimit.seconds(limit.present());
        console.print("");
        console.print(limit.suggested()
                .map(time -> console.text("verify.limit-suggested", present, Verification.TimeLimit.seconds(time)))
                .orElseGet(() -> console.text("verify.limit", present)));
        limit.slowest().ifPresent(timed -> printTimed("verify.slowest", timed));
        limit.fastestTooSlow().ifPresent(timed -> printTimed("verify.fastest", timed));
    }

    private void printTimed(String key, Verification.Timed timed) {
        var time = console.text(
                timed.stopped() ? "verify.over" : "verify.seconds", Verification.TimeLimit.seconds(timed.time()));
        console.print("  " + console.text(key, timed.program(), time, ReportView.shortName(timed.caseName())));
    }

    private void printFindings(Severity severity) {
        var findings = verification.findings(severity);
        if (findings.isEmpty()) {
            return;
        }
        var colour =
                severity == Severity.ERROR ? Colour.RED : severity == Severity.WARNING ? Colour.YELLOW : Colour.BOLD;
        console.print("");
        console.print(console.paint(
                colour, console.text("verify.severity." + severity.name().toLowerCase(Locale.ROOT))));
        findings.forEach(finding -> console.print("  - "
                + Console.sanitizeLines(finding.message().in(console.locale())).replace("\n", "\n    ")));
    }
}
