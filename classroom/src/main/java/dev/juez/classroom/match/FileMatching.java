package dev.juez.classroom.match;

import dev.juez.checker.Course.Student;
import dev.juez.checker.Verdict;
import dev.juez.classroom.download.StudentFile;
import dev.juez.classroom.layout.FileAttribution;
import dev.juez.classroom.layout.ProblemMentions;
import dev.juez.classroom.roster.RosterIndex;
import dev.juez.files.Progress;
import dev.juez.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The students of a class, and each file matched to a student and to problems, using only names and the teacher's map.
 */
public record FileMatching(List<Student> students, List<MatchedFile> matchedFiles) {
    public static FileMatching of(
            List<StudentFile> studentFiles,
            ProblemMentions problems,
            Optional<RosterIndex> roster,
            List<FileMapLine> map,
            OutputFileGroups outputs,
            Progress progress) {
        var mapOverrides = new FileMapOverrides(map, problems, studentFiles, progress);
        var resolver = new StudentResolver(studentFiles, roster, mapOverrides, problems, progress);
        var matchedFiles = new ArrayList<MatchedFile>();
        for (var studentFile : studentFiles) {
            for (var owner : mapOverrides.ignores(studentFile)
                    ? List.<StudentResolver.Owner>of()
                    : resolver.ownersOf(studentFile)) {
                var candidates = candidateProblems(studentFile, owner.student(), problems);
                boolean matchedByName = candidates.size() == 1 && problems.all().size() > 1;
                var matchedFile = new MatchedFile(
                        studentFile,
                        owner.student(),
                        owner.late(),
                        candidates,
                        matchedByName ? "name" : null,
                        studentFile.refusal().map(reason -> new MatchedFile.Refusal(Verdict.NOT_GRADED, reason)));
                matchedFiles.add(mapOverrides
                        .problemOf(studentFile)
                        .map(problem -> matchedFile.withProblem(problem, "map"))
                        .orElse(matchedFile));
            }
        }
        return new FileMatching(resolver.students(), withoutByProducts(outputs.gather(matchedFiles)));
    }

    /**
     * The problems mentioned by the innermost name in the file's path that mentions any; otherwise all the problems.
     */
    private static List<Problem> candidateProblems(StudentFile studentFile, Student student, ProblemMentions problems) {
        // Without a roster, a loose file's whole name is taken as its student's, and may still mention the problem.
        var form = studentFile.attribution().form();
        boolean isFileName = form == FileAttribution.Form.EXAMPLE
                || (form == FileAttribution.Form.LOOSE && !Boolean.TRUE.equals(student.inRoster()));
        var own = isFileName ? "" : student.name();
        return problems.all().size() == 1
                ? problems.all()
                : studentFile.problemHints().stream()
                        .map(name -> problems.mentionedIn(name, own))
                        .filter(mentioned -> !mentioned.isEmpty())
                        .findFirst()
                        .orElse(problems.all());
    }

    /** Drops by-products, unless they are all that the student sent, or all that the student sent for their problem. */
    private static List<MatchedFile> withoutByProducts(List<MatchedFile> matchedFiles) {
        var work = matchedFiles.stream()
                .filter(matchedFile -> matchedFile.studentFile().kind() != StudentFile.Kind.BY_PRODUCT)
                .collect(Collectors.groupingBy(MatchedFile::student));
        return matchedFiles.stream()
                .filter(matchedFile -> matchedFile.studentFile().kind() != StudentFile.Kind.BY_PRODUCT
                        || work.getOrDefault(matchedFile.student(), List.of()).stream()
                                .noneMatch(other -> matchedFile.problem().isEmpty()
                                        || other.candidates().containsAll(matchedFile.candidates())))
                .toList();
    }
}
