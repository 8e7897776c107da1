package dev.juez.cli.view;

import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.cli.terminal.Console;
import dev.juez.cli.terminal.TextTable;
import dev.juez.cli.terminal.TextTable.Cell;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A report on the terminal: a row for each program and, if there is only one, its subtasks and failing cases. */
final class ReportView {
    private static final int MAX_FAILURES = 10;
    private static final int MAX_LOG_LINES = 30;

    private final Report report;
    private final Console console;

    ReportView(Report report, Console console) {
        this.report = report;
        this.console = console;
    }

    void print() {
        var entries = report.submissions();
        boolean severalProblems = report.problems().size() > 1;
        var table = new TextTable(
                console,
                "column.program",
                "column.problem",
                "column.verdict",
                "column.score",
                "column.slowest",
                "column.memory",
                "column.failure");
        for (var entry : entries) {
            table.add(
                    Cell.of(entry.file()),
                    Cell.of(severalProblems ? entry.problem() : ""),
                    Cell.of(entry.verdict()),
                    score(entry.score(), entry.maxScore()),
                    slowest(entry),
                    peakMemory(entry.cases()),
                    firstFailure(entry));
        }
        table.print();
        if (entries.size() == 1) {
            printGroups(entries.get(0));
            printFailures(entries.get(0));
            printCompilerLog(entries.get(0));
        }
    }

    /** Prints how many programs got each verdict, and how much of the work came from the cache. */
    void printTotals() {
        console.print("");
        printVerdictCounts(report.submissions());
        printCacheHits(report.submissions());
    }

    static Cell slowest(Report.Entry entry) {
        return entry.slowestCase().map(ReportView::time).orElse(Cell.of(""));
    }

    Cell firstFailure(Report.Entry entry) {
        return Cell.of(
                entry.firstFailure().map(each -> shortName(each.name()) + ": ").orElse("") + textOf(entry.message()));
    }

    private void printGroups(Report.Entry entry) {
        if (entry.groups().size() < 2 || entry.cases().isEmpty()) {
            return;
        }
        var table = new TextTable(console, "column.subtask", "column.verdict", "column.score", "column.reason");
        for (var group : entry.groups()) {
            table.add(
                    Cell.of(shortName(group.name())),
                    Cell.of(group.verdict()),
                    score(group.score(), group.maxScore()),
                    Cell.of(textOf(group.message())));
        }
        console.print("");
        table.print();
    }

    private void printFailures(Report.Entry entry) {
        var failures = entry.cases().stream()
                .filter(each -> each.verdict() != Verdict.AC && each.verdict() != Verdict.SKIPPED)
                .toList();
        if (failures.isEmpty()) {
            return;
        }
        var table = new TextTable(
                console, "column.case", "column.verdict", "column.time", "column.memory", "column.reason");
        failures.stream()
                .limit(MAX_FAILURES)
                .forEach(each -> table.add(
                        Cell.of(shortName(each.name())),
                        Cell.of(each.verdict()),
                        time(each),
                        peakMemory(List.of(each)),
                        Cell.of(textOf(each.message()))));
        console.print("");
        table.print();
        if (failures.size() > MAX_FAILURES) {
            console.printMessage("grade.more-failures", failures.size() - MAX_FAILURES);
        }
    }

    private void printCompilerLog(Report.Entry entry) {
        var compile = entry.compile();
        if (compile != null && !compile.ok() && !compile.log().isBlank()) {
            console.print("");
            Console.sanitizeLines(compile.log()).lines().limit(MAX_LOG_LINES).forEach(console::print);
        }
    }

    /** Counts the verdicts in words, which also says what the codes mean. */
    private void printVerdictCounts(List<Report.Entry> entries) {
        var counts = entries.stream()
                .collect(Collectors.groupingBy(Report.Entry::verdict, TreeMap::new, Collectors.counting()));
        var parts = counts.entrySet().stream()
                .map(count -> Message.of("cli", "verdict." + count.getKey(), count.getValue()))
                .toList();
        console.printMessage("grade.tally", entries.size(), parts);
    }

    private void printCacheHits(List<Report.Entry> entries) {
        var cases = entries.stream()
                .flatMap(entry -> entry.cases().stream())
                .mapToInt(each -> each.cached() ? 1 : 0)
                .summaryStatistics();
        long builds = entries.stream()
                .map(Report.Entry::compile)
                .filter(each -> each != null && each.cached())
                .count();
        var parts = new ArrayList<Message>();
        if (builds > 0) {
            parts.add(Message.of("cli", "grade.cached.builds", builds));
        }
        if (cases.getSum() > 0) {
            parts.add(Message.of("cli", "grade.cached.cases", cases.getSum(), cases.getCount()));
        }
        if (!parts.isEmpty()) {
            console.printMessage("grade.cached", parts);
        }
    }

    private String textOf(Optional<Message> message) {
        return message.map(console::text).orElse("");
    }

    static String shortName(String name) {
        return name.replaceFirst("^(secret|test|secret-test)/", "");
    }

    private static Cell score(@Nullable BigDecimal score, BigDecimal most) {
        return Cell.number(score == null ? "-" : points(score) + "/" + points(most));
    }

    static String points(BigDecimal points) {
        return points.setScale(2, RoundingMode.HALF_UP).stripTrailingZeros().toPlainString();
    }

    private static Cell time(Report.CaseResult result) {
        var millis = result.timeMs().orElse(null);
        return Cell.number(millis == null ? "" : Math.round(millis) + " ms");
    }

    private static Cell peakMemory(List<Report.CaseResult> results) {
        var kib = results.stream()
                .map(Report.CaseResult::memoryKiB)
                .filter(Objects::nonNull)
                .max(Long::compare);
        return Cell.number(kib.map(most -> (most + 1023) / 1024 + " MiB").orElse(""));
    }
}
