package dev.juez.checker;

import dev.juez.files.Progress;
import java.util.List;
import java.util.concurrent.CancellationException;

/** Hands many submissions to a judge, as many at once as it can take, and gathers the report. It also applies each problem's {@link SourceRule}s, which a judge alone does not. */
public final class Grader {
    private final Judge judge;
    private final boolean diagnose;

    /** A grader that uses this judge and does not close it. */
    public Grader(Judge judge) {
        this(judge, false);
    }

    private Grader(Judge judge, boolean diagnose) {
        this.judge = judge;
        this.diagnose = diagnose;
    }

    /** A grader that also asks for the {@link Diagnosis} of each failed submission. */
    public Grader withDiagnoses() {
        return new Grader(judge, true);
    }

    /** One submission, and the test set that it is for. */
    public record Job(Submission submission, TestSet testSet) {}

    /**
     * Grades every job. The report has one entry for each, in their order, whatever becomes of the others.
     *
     * @throws CancellationException if the judge is closed or the thread is interrupted
     */
    public Report grade(List<Job> jobs, Progress progress) {
        return grade(List.of(), jobs, progress);
    }

    /** The same, with these problems first in the report, whether or not a job is for them. */
    public Report grade(List<TestSet> assigned, List<Job> jobs, Progress progress) {
        return CheckerProvider.get().grade(judge, diagnose, assigned, jobs, progress);
    }
}
