package dev.juez.classroom.match;

import dev.juez.checker.Course;
import dev.juez.checker.Reason;
import dev.juez.checker.Submission;
import dev.juez.checker.Verdict;
import dev.juez.classroom.download.Handin;
import dev.juez.problem.Problem;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A file on its way to the judge: whose it is, and what is known so far of its problem.
 *
 * @param candidates the problems that it may be for
 * @param matchedBy as the report says it
 * @param refusal why it will not be graded
 */
public record Claim(
        Handin handin,
        Course.Student student,
        boolean late,
        List<Problem> candidates,
        @Nullable String matchedBy,
        Optional<Refusal> refusal) {
    /** A verdict with no score, and why. */
    public record Refusal(Verdict verdict, Reason reason) {}

    /** Its problem, if that is settled. */
    public Optional<Problem> problem() {
        return candidates.size() == 1 ? Optional.of(candidates.get(0)) : Optional.empty();
    }

    /** Its program, under the names that the report gives. */
    public Submission submission() {
        return handin.submission().as(student.name(), handin.name());
    }

    /** Whether both are programs for one problem, handed in together. */
    boolean isRivalOf(Claim other) {
        return handin.nature().isCode()
                && other.handin.nature().isCode()
                && candidates.equals(other.candidates)
                && handin.batch().equals(other.handin.batch())
                && handin.delivery().attempt().equals(other.handin.delivery().attempt());
    }

    Claim settled(Problem problem, String how) {
        return new Claim(handin, student, late, List.of(problem), how, refusal);
    }

    Claim refused(Reason reason, Verdict verdict) {
        return new Claim(handin, student, late, candidates, matchedBy, Optional.of(new Refusal(verdict, reason)));
    }
}
