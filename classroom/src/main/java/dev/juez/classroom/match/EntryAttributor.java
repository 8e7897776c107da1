package dev.juez.classroom.match;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Course;
import dev.juez.checker.Origin;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.classroom.download.StudentFile;
import dev.juez.classroom.layout.FileAttribution;
import dev.juez.classroom.roster.ReportedLateness;
import dev.juez.files.path.NaturalOrder;
import dev.juez.files.path.PathNames;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Adds the student, the attempt number and the lateness of each matched file to its report entry. */
public final class EntryAttributor {
    private static final Comparator<StudentFile> IN_TIME = Comparator.<StudentFile, String>comparing(
                    each -> each.attribution().attempt(), NaturalOrder::compare)
            .thenComparingInt(each -> each.batch().download());

    private final Map<Course.Student, List<MatchedFile>> byStudent;
    private final Map<Path, List<MatchedFile>> byFolder;

    public EntryAttributor(List<MatchedFile> matchedFiles) {
        byFolder = matchedFiles.stream().collect(Collectors.groupingBy(EntryAttributor::folderOf));
        byStudent = matchedFiles.stream().collect(Collectors.groupingBy(MatchedFile::student));
    }

    /** The judge's entry for a file, completed for the report. */
    public Report.Entry attribute(MatchedFile matchedFile, Report.Entry entry) {
        var attribution = matchedFile.studentFile().attribution();
        var earlier = new TreeSet<>(IN_TIME);
        requireNonNull(byStudent.get(matchedFile.student())).stream()
                .filter(other -> other.problem().equals(matchedFile.problem())
                        && IN_TIME.compare(other.studentFile(), matchedFile.studentFile()) < 0)
                .forEach(other -> earlier.add(other.studentFile()));
        var origin = new Origin(
                matchedFile.student().id(),
                earlier.size() + 1,
                attribution.attempt().contains("T") ? attribution.attempt() : null,
                matchedFile.late().isPresent() ? Boolean.TRUE : attribution.late(),
                matchedFile.matchedBy(),
                entry.origin().worker(),
                matchedFile.late().flatMap(ReportedLateness::days).orElse(null));
        return rejectIfProbablyNotCode(matchedFile, rejectIfBuiltWithClassmatesFile(matchedFile, entry))
                .withCredit(matchedFile.student().name(), origin, false);
    }

    /**
     * Files in one folder may belong to two students, as when the map divides a folder. A program that was built with a
     * classmate's file gets no score, and its entry keeps nothing that could quote that file.
     */
    private Report.Entry rejectIfBuiltWithClassmatesFile(MatchedFile matchedFile, Report.Entry entry) {
        if (entry.sources().size() < 2
                || matchedFile.studentFile().attribution().form() == FileAttribution.Form.EXAMPLE) {
            return entry;
        }
        var ownPaths = requireNonNull(byStudent.get(matchedFile.student())).stream()
                .map(each -> PathNames.absolute(each.submission().path()))
                .collect(Collectors.toSet());
        var used = entry.sources().stream()
                .map(source -> PathNames.resolve(folderOf(matchedFile), source.name()))
                .filter(path -> !ownPaths.contains(path))
                .collect(Collectors.toSet());
        return byFolder.getOrDefault(folderOf(matchedFile), List.of()).stream()
                .filter(other -> other.studentFile().kind().isCode()
                        && used.contains(PathNames.absolute(other.submission().path())))
                .findFirst()
                .map(other -> Report.Entry.notGraded(
                        entry.student(), entry.problem(), entry.file(), entry.maxScore(), Reason.of("classmates-file")))
                .orElse(entry);
    }

    private static Path folderOf(MatchedFile matchedFile) {
        var submission = matchedFile.studentFile().submission();
        return submission
                .home()
                .filter(home -> !home.equals(submission.path()))
                .orElseGet(() ->
                        requireNonNull(PathNames.absolute(submission.path()).getParent()));
    }

    /**
     * A file that was only guessed to be code, and that never compiles or always crashes, may be a note that quotes
     * code.
     */
    private static Report.Entry rejectIfProbablyNotCode(MatchedFile matchedFile, Report.Entry entry) {
        boolean neverRuns = entry.verdict() == Verdict.CE
                || (entry.verdict() == Verdict.RTE
                        && entry.cases().stream()
                                .allMatch(each -> each.verdict() == Verdict.RTE || each.verdict() == Verdict.SKIPPED));
        return matchedFile.studentFile().kind() == StudentFile.Kind.GUESSED && neverRuns
                ? entry.withoutScore(
                        Verdict.NOT_GRADED,
                        Reason.of("guessed", String.valueOf(entry.language()))
                                .withDetail(Optional.ofNullable(entry.reason())
                                        .map(Reason::detail)
                                        .orElse(null)))
                : entry;
    }
}
