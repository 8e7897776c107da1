package dev.juez.checker;

import dev.juez.files.Progress;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/** Grades a submission on a test set, here or on other machines, and returns one entry of the report. */
public interface Judge {
    /**
     * Grades one submission, and blocks until it is done. Any number of threads may call this at once. What is wrong
     * with the submission, the test set or the machine is a verdict, never an exception.
     *
     * @param progress advanced once for each case of the test set, run or not
     * @throws CancellationException if the judge is closed or the thread is interrupted
     */
    Report.Entry judge(Submission submission, TestSet testSet, Progress progress);

    /**
     * Queues a submission without waiting. The returned supplier blocks as {@link #judge} does. This lets a remote
     * judge work on all submissions at once, without a thread for each.
     */
    default Supplier<Report.Entry> order(Submission submission, TestSet testSet, Progress progress) {
        return () -> judge(submission, testSet, progress);
    }

    /** As {@link #order}, and a failed submission gets its {@link Diagnosis}, which may cost one more build and run. */
    default Supplier<Report.Entry> orderDiagnosed(Submission submission, TestSet testSet, Progress progress) {
        return order(submission, testSet, progress);
    }

    /** Announces the submissions that will follow, so that the judge can prepare what many of them share. */
    default void expect(List<Submission> submissions) {}

    /** The name of the sandbox, as the report gives it; {@code none} if there is no sandbox. */
    String isolation();

    /** How many threads can usefully call this judge at once. */
    int capacity();
}
