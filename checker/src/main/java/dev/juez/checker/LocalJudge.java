package dev.juez.checker;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Judges on this machine. All compilations and runs share one limit on parallel jobs, whether they belong to one
 * submission or to many. Closing the judge, or ending the JVM, kills what it started and removes its scratch folder.
 */
public abstract class LocalJudge implements Judge, AutoCloseable {
    /** Only juez implements this class. */
    protected LocalJudge() {}

    /**
     * Opens a judge, which the caller must close.
     *
     * @throws BadInputException if its scratch folder cannot be made, or the sandbox is required and missing
     */
    public static LocalJudge open(JudgeOptions options) {
        return CheckerProvider.get().openJudge(options);
    }

    /** Announces that submissions will keep arriving one by one, so that precompiled headers are worth making. */
    public abstract void expectMany();

    /**
     * As {@link #judge(Submission, TestSet, Progress)}, overriding two of this judge's options.
     *
     * @param stopAt replaces {@link JudgeOptions#stopAt}
     * @param fresh whether to run every case, even if its result is cached
     */
    public abstract Report.Entry judge(
            Submission submission, TestSet testSet, Set<Verdict> stopAt, boolean fresh, Progress progress);

    /** The entry that this judge gave to a submission, with its {@link Diagnosis} if it failed and one is found. */
    public abstract Report.Entry diagnose(Submission submission, TestSet testSet, Report.Entry entry);

    @Override
    public Supplier<Report.Entry> orderDiagnosed(Submission submission, TestSet testSet, Progress progress) {
        return () -> diagnose(submission, testSet, judge(submission, testSet, progress));
    }

    /**
     * Compiles one of a problem's own programs, which can run until this judge is closed.
     *
     * @throws BadInputException with the compiler's message, or the missing compiler and how to get it
     */
    public Program build(Submission submission) {
        return build(submission, "", Setup.PLAIN);
    }

    /** As {@link #build(Submission)}, for a solution of a problem with this id and this setup. */
    public abstract Program build(Submission submission, String problemId, Setup setup);

    /**
     * Compiles a solution with sanitizers; empty if its language has none.
     *
     * @throws BadInputException if it does not compile with them, as when they are not installed
     */
    public abstract Optional<SanitizedProgram> buildSanitized(Submission submission, String problemId, Setup setup);

    /**
     * As {@link #build(Submission)}, for a folder that {@linkplain Code#hasScripts has scripts}. Scripts may start
     * other programs, so never use this for a student's submission.
     */
    public abstract Program buildScripts(Path folder);

    /**
     * Judges an output by any comparison. An interactor reads the output as if a program had printed it. A checker's
     * failure is a {@code JE}.
     */
    public abstract Ruling rule(Comparison comparison, Content input, Path answer, Path output) throws IOException;

    @Override
    public abstract void close();
}
