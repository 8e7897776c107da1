package dev.juez.classroom.page;

import static java.util.Objects.requireNonNullElse;

import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.Report.Entry;
import dev.juez.checker.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The chart of each program's slowest case against the time limit. */
public record RunTimeChart(long limitMs, List<Entry> entries) {
    /** One program's time. If it went {@code over} the limit it was stopped, and {@code ms} means nothing. */
    public record Dot(Entry entry, long ms, boolean over) {}

    private List<Dot> dots() {
        return entries.stream()
                .flatMap(entry -> entry.slowestCase().flatMap(CaseResult::timeMs).stream()
                        .map(ms -> new Dot(
                                entry,
                                Math.round(ms),
                                entry.cases().stream().anyMatch(each -> each.verdict() == Verdict.TLE))))
                .sorted(Comparator.comparingLong(Dot::ms))
                .toList();
    }

    /** The dots of each language, the fastest first. A program with no measured time has no dot. */
    public Map<String, List<Dot>> byLanguage() {
        return dots().stream()
                .collect(Collectors.groupingBy(
                        dot -> requireNonNullElse(dot.entry().language(), PageText.UNKNOWN),
                        TreeMap::new,
                        Collectors.toList()));
    }

    public Optional<Dot> slowestInTime() {
        return dots().stream().filter(dot -> !dot.over()).max(Comparator.comparingLong(Dot::ms));
    }
}
