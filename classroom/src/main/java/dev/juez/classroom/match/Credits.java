package dev.juez.classroom.match;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Course;
import dev.juez.checker.Origin;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.classroom.download.Handin;
import dev.juez.classroom.layout.Delivery;
import dev.juez.files.path.NaturalOrder;
import dev.juez.files.path.PathNames;
import java.nio.file.Path;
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
    private final Map<Path, List<Claim>> byFolder;

    public Credits(List<Claim> claims) {
        byFolder = claims.stream().collect(Collectors.groupingBy(Credits::folderOf));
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
        return unlessMisread(claim, unlessShared(claim, entry))
                .credited(claim.student().name(), origin, false);
    }

    /**
     * Files that lay together may turn out to be two students', as when a map shares out a folder. A program that was
     * built with a classmate's has no score, and keeps nothing that could quote hers.
     */
    private Report.Entry unlessShared(Claim claim, Report.Entry entry) {
        if (entry.sources().size() < 2 || claim.handin().delivery().form() == Delivery.Form.ALONE) {
            return entry;
        }
        var hers = requireNonNull(byStudent.get(claim.student())).stream()
                .map(each -> PathNames.absolute(each.submission().path()))
                .collect(Collectors.toSet());
        var used = entry.sources().stream()
                .map(source -> PathNames.resolve(folderOf(claim), source.name()))
                .filter(path -> !hers.contains(path))
                .collect(Collectors.toSet());
        return byFolder.getOrDefault(folderOf(claim), List.of()).stream()
                .filter(other -> other.handin().nature().isCode()
                        && used.contains(PathNames.absolute(other.submission().path())))
                .findFirst()
                .map(other -> Report.Entry.notGraded(
                        entry.student(), entry.problem(), entry.file(), entry.maxScore(), Reason.of("classmates-file")))
                .orElse(entry);
    }

    private static Path folderOf(Claim claim) {
        var submission = claim.handin().submission();
        return submission
                .home()
                .filter(home -> !home.equals(submission.path()))
                .orElseGet(() ->
                        requireNonNull(PathNames.absolute(submission.path()).getParent()));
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
