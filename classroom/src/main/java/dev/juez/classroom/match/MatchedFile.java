package dev.juez.classroom.match;

import dev.juez.checker.Course;
import dev.juez.checker.Reason;
import dev.juez.checker.Submission;
import dev.juez.checker.Verdict;
import dev.juez.classroom.download.StudentFile;
import dev.juez.classroom.roster.ReportedLateness;
import dev.juez.problem.Problem;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A file that has been matched to a student, and to the problems that it may be for.
 *
 * @param candidates the problems that the file may be for
 * @param matchedBy how the problem was chosen, for the report: "name", "function", "map" or "samples"
 * @param refusal why the file will not be graded
 */
public record MatchedFile(
        StudentFile studentFile,
        Course.Student student,
        Optional<ReportedLateness> late,
        List<Problem> candidates,
        @Nullable String matchedBy,
        Optional<Refusal> refusal) {
    /** A verdict with no score, and why. */
    public record Refusal(Verdict verdict, Reason reason) {}

    /** The file's problem, once only one candidate is left. */
    public Optional<Problem> problem() {
        return candidates.size() == 1 ? Optional.of(candidates.get(0)) : Optional.empty();
    }

    /** The submission, with the student and file names that the report uses. */
    public Submission submission() {
        return studentFile.submission().as(student.name(), studentFile.name());
    }

    /** Whether both are programs for one problem, handed in together. */
    boolean competesWith(MatchedFile other) {
        return studentFile.kind().isCode()
                && other.studentFile.kind().isCode()
                && candidates.equals(other.candidates)
                && studentFile.batch().equals(other.studentFile.batch())
                && studentFile
                        .attribution()
                        .attempt()
                        .equals(other.studentFile.attribution().attempt());
    }

    MatchedFile withProblem(Problem problem, String how) {
        return new MatchedFile(studentFile, student, late, List.of(problem), how, refusal);
    }

    MatchedFile withCandidates(List<Problem> problems) {
        return new MatchedFile(studentFile, student, late, problems, matchedBy, refusal);
    }

    MatchedFile refused(Reason reason, Verdict verdict) {
        return new MatchedFile(
                studentFile, student, late, candidates, matchedBy, Optional.of(new Refusal(verdict, reason)));
    }
}
