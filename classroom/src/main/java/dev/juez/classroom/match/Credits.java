package dev.juez.classroom.match;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Course;
import dev.juez.checker.Origin;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.classroom.download.Handin;
import dev.juez.files.NaturalOrder;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Puts each claim's student, attempt and lateness on its entry. */
public final class Credits {
    private static final Comparator<Handin> IN_TIME = Comparator.<Handin, String>comparing(
                    each -> each.delivery().attempt(), NaturalOrder::compare)
            .thenComparingInt(each -> each.batch().download());

    private final Map<Course.Student, List<Claim>> byStudent;

    public Credits(List<Claim> claims) {
        byStudent = claims.stream().collect(Collectors.groupingBy(Claim::student));
    }

    /** The entry as the report has it. */
    public Report.Entry credit(Claim claim, Report.Entry entry) {
        var delivery = claim.handin().delivery();
        var earlier = new TreeSet<>(IN_TIME);
        requireNonNull(byStudent.get(claim.student())).stream()
                .filter(other ->
                        other.problem().equals(claim.problem()) && IN_TIME.compare(other.handin(), claim.handin()) < 0)
                .forEach(other -> earlier.add(other.handin()));
        var origin = new Origin(
                claim.student().id(),
                earlier.size() + 1,
                delivery.attempt().contains("T") ? delivery.attempt() : null,
                claim.late() ? Boolean.TRUE : delivery.late(),
                claim.matchedBy(),
                entry.origin().worker());
        return unlessMisread(claim, entry).credited(claim.student().name(), origin, false);
    }

    /** Text that was only guessed to be a program, and never runs to its end, may be a note that quotes some code. */
    private static Report.Entry unlessMisread(Claim claim, Report.Entry entry) {
        boolean neverRuns = entry.verdict() == Verdict.CE
                || (entry.verdict() == Verdict.RTE
                        && entry.cases().stream()
                                .allMatch(each -> each.verdict() == Verdict.RTE || each.verdict() == Verdict.SKIPPED));
        return claim.handin().nature() == Handin.Nature.GUESSED && neverRuns
                ? entry.unscored(
                        Verdict.NOT_GRADED,
                        Reason.of("guessed", String.valueOf(entry.language()))
                                .withDetail(Optional.ofNullable(entry.reason())
                                        .map(Reason::detail)
                                        .orElse(null)))
                : entry;
    }
}
