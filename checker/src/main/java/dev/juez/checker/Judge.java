package dev.juez.checker;

import dev.juez.files.Progress;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/** The checker's edge: a submission and a test set go in, and one entry of the report comes out. */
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
     * Hands a submission over without waiting for it. What this gives blocks as {@link #judge} does. A judge that works
     * elsewhere can so have all of a grading under way, with no thread for each.
     */
    default Supplier<Report.Entry> order(Submission submission, TestSet testSet, Progress progress) {
        return () -> judge(submission, testSet, progress);
    }

    /** Hears what is about to be handed over, in case some work can be done once for many. */
    default void expect(List<Submission> submissions) {}

    /** What keeps programs from the rest of the machine, as the report names it; {@code none} if nothing does. */
    String isolation();

    /** How many threads it is worth calling it from. */
    int capacity();
}
