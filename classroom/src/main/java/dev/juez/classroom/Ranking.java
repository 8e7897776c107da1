package dev.juez.classroom;

import dev.juez.checker.Course;
import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.classroom.grading.GradePoints;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A gradebook's students by their totals, highest first. Equal totals share a place, as in 1, 2, 2, 4. */
public final class Ranking {
    /** The reasons given for a program whose problem could not be told. */
    private static final List<String> UNMATCHED_PROGRAM = List.of("ambiguous", "unmatched", "unmatched-broken");

    /** By total. Of the students who have none, those who still await a grade come first. */
    private static final Comparator<Row> BEST_FIRST = Comparator.comparing(
                    (Row row) -> row.total().orElse(null), Comparator.nullsLast(Comparator.<BigDecimal>reverseOrder()))
            .thenComparing(row -> row.total().isEmpty() && !row.provisional());

    private final Gradebook book;
    private final List<Row> rows = new ArrayList<>();

    /**
     * One student's row.
     *
     * @param place empty if there is no total
     * @param total of what is graded so far; empty if nothing was sent, or if the only points are yet to be graded
     * @param provisional whether a program is yet to be graded, so that the total may change
     */
    public record Row(Optional<Integer> place, Standing standing, Optional<BigDecimal> total, boolean provisional) {

        /** Why the total is not final, or why there is none. */
        public Optional<Message> remark() {
            return provisional
                    ? Optional.of(Message.of("classroom", "ranking.provisional"))
                    : standing.gap().map(Grade.Gap::message);
        }
    }

    /** Totals are compared as they are shown, to the hundredth. Students who tie keep the order of the class. */
    public Ranking(Gradebook book) {
        this.book = book;
        var sorted = book.standings().stream()
                .map(standing -> new Row(Optional.empty(), standing, totalSoFar(standing), isProvisional(standing)))
                .sorted(BEST_FIRST)
                .toList();
        for (var row : sorted) {
            rows.add(new Row(row.total().map(this::nextPlace), row.standing(), row.total(), row.provisional()));
        }
    }

    /** The place of the next row, which shares that of the row above if their totals are equal. */
    private int nextPlace(BigDecimal total) {
        if (rows.isEmpty()) {
            return 1;
        }
        var above = rows.get(rows.size() - 1);
        return above.total().orElseThrow().compareTo(total) == 0 ? above.place().orElseThrow() : rows.size() + 1;
    }

    /** Every student; those with no place come last. */
    public List<Row> rows() {
        return List.copyOf(rows);
    }

    /** A problem's letter, or its id if the report is not a contest's. */
    public String letterOf(Report.Problem problem) {
        return Optional.ofNullable(book.course().contest())
                .map(Course.ProblemSet::letters)
                .map(letters -> letters.get(problem.id()))
                .orElse(problem.id());
    }

    /** What the reader must know if any row is provisional. */
    public Optional<Message> caveat() {
        return Optional.of(Message.of("classroom", "ranking.caveat"))
                .filter(any -> rows.stream().anyMatch(Row::provisional));
    }

    private Optional<BigDecimal> totalSoFar(Standing standing) {
        return standing.totalOutOf(book.maximum()).or(() -> partialTotal(standing));
    }

    /** The total with each missing grade taken as 0; empty unless that is above 0. */
    private Optional<BigDecimal> partialTotal(Standing standing) {
        var share = standing.grades().stream()
                .map(grade -> grade.share().multiply(book.weightOf(grade.problem())))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        var points = GradePoints.rounded(share.multiply(book.maximum()));
        return points.signum() > 0 ? Optional.of(points) : Optional.empty();
    }

    /** A student who has a total may still have another program that would change it. */
    private static boolean isProvisional(Standing standing) {
        var entries = standing.grades().stream()
                .filter(grade -> grade.byHand().isEmpty())
                .flatMap(grade -> grade.entries().stream());
        boolean waiting = Stream.concat(entries, standing.strays().stream()).anyMatch(Ranking::awaitsGrade);
        return standing.gap().filter(gap -> gap != Grade.Gap.NOT_SENT).isPresent()
                || (waiting && standing.byHand().isEmpty());
    }

    private static boolean awaitsGrade(Report.Entry entry) {
        var reason = entry.reason();
        return entry.verdict() == Verdict.JE
                || entry.verdict() == Verdict.UNDECIDED
                || (reason != null && UNMATCHED_PROGRAM.contains(reason.code()));
    }
}
