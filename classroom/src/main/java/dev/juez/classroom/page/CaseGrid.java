package dev.juez.classroom.page;

import dev.juez.checker.Report;
import dev.juez.checker.Report.CasePreview;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.Report.Entry;
import dev.juez.checker.Verdict;
import dev.juez.classroom.grading.CaseCount;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The grid of students by cases. Students who got the same verdict on every case share a row. */
public final class CaseGrid {
    private static final int HARDEST = 5;

    /**
     * The programs that got the same verdicts. {@code verdicts} has one for each case, or is empty if they were not
     * run.
     */
    public record Row(Verdict verdict, List<Verdict> verdicts, CaseCount failures, List<Entry> entries) {
        /**
         * An SVG path for each verdict, one unit long for each case with that verdict. The style sheet draws the cells,
         * so a row of any length needs only a few elements.
         */
        public Map<Verdict, String> paths() {
            var paths = new EnumMap<Verdict, String>(Verdict.class);
            for (var run : runs(verdicts)) {
                paths.merge(verdicts.get(run.from()), "M" + run.from() + " 0h" + run.size(), String::concat);
            }
            return paths;
        }
    }

    /** A range of consecutive cases. */
    public record Span(int from, int size) {}

    /** A case, and how many programs fail it. */
    public record Column(String name, int failures) {
        public String folder() {
            return name.substring(0, Math.max(0, name.lastIndexOf('/')));
        }
    }

    private final List<Row> rows;
    private final List<Column> columns;

    CaseGrid(Report.Problem problem, List<Entry> entries) {
        var names = problem.cases().stream().map(CasePreview::name).toList();
        var alike = new LinkedHashMap<Row, List<Entry>>();
        for (var entry : entries) {
            var failures = CaseCount.of(problem, entry, CaseGrid::isFault);
            alike.computeIfAbsent(
                            new Row(entry.verdict(), verdicts(entry, names), failures, List.of()),
                            unseen -> new ArrayList<>())
                    .add(entry);
        }
        rows = alike.entrySet().stream()
                .map(each -> new Row(
                        each.getKey().verdict(),
                        each.getKey().verdicts(),
                        each.getKey().failures(),
                        each.getValue()))
                .sorted(Comparator.<Row>comparingInt(row -> -row.entries().size())
                        .thenComparing(row -> row.verdicts().isEmpty())
                        .thenComparingLong(
                                row -> row.failures().cases() + row.failures().samples()))
                .toList();
        columns = IntStream.range(0, names.size())
                .mapToObj(i -> new Column(
                        names.get(i),
                        rows.stream()
                                .filter(row -> !row.verdicts().isEmpty()
                                        && isFault(row.verdicts().get(i)))
                                .mapToInt(row -> row.entries().size())
                                .sum()))
                .toList();
    }

    private static List<Verdict> verdicts(Entry entry, List<String> names) {
        var byName = entry.cases().stream()
                .collect(Collectors.toMap(CaseResult::name, CaseResult::verdict, (first, again) -> first));
        return byName.isEmpty()
                ? List.of()
                : names.stream()
                        .map(name -> byName.getOrDefault(name, Verdict.SKIPPED))
                        .toList();
    }

    private static boolean isFault(Verdict verdict) {
        return verdict != Verdict.AC
                && verdict != Verdict.SKIPPED
                && verdict != Verdict.JE
                && verdict != Verdict.UNDECIDED;
    }

    private static List<Span> runs(List<?> values) {
        var runs = new ArrayList<Span>();
        int from = 0;
        for (int i = 1; i <= values.size(); i++) {
            if (i == values.size() || !values.get(i).equals(values.get(from))) {
                runs.add(new Span(from, i - from));
                from = i;
            }
        }
        return runs;
    }

    /** The rows, those with the most students first. */
    public List<Row> rows() {
        return rows;
    }

    public List<Column> columns() {
        return columns;
    }

    /** The columns of each folder of cases. */
    public List<Span> folders() {
        return runs(columns.stream().map(Column::folder).toList());
    }

    /** How many programs were run. */
    public int programs() {
        return rows.stream()
                .filter(row -> !row.verdicts().isEmpty())
                .mapToInt(row -> row.entries().size())
                .sum();
    }

    /** The few cases that most programs fail. */
    public List<Column> hardest() {
        return columns.stream()
                .filter(column -> column.failures() > 0)
                .sorted(Comparator.comparingInt(column -> -column.failures()))
                .limit(HARDEST)
                .toList();
    }

    /** The verdicts that occur in a cell. */
    public Set<Verdict> legend() {
        return rows.stream().flatMap(row -> row.verdicts().stream()).collect(Collectors.toCollection(TreeSet::new));
    }
}
