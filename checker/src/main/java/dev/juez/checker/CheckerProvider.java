package dev.juez.checker;

import dev.juez.files.Content;
import dev.juez.files.Progress;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;

/**
 * Connects this package's entry points to their implementation in the sub-packages, which this package does not import.
 * It is public only so that {@link ServiceLoader} can load juez's implementation; users neither call nor extend it.
 */
public abstract class CheckerProvider {
    private static final class Loaded {
        static final CheckerProvider INSTANCE = ServiceLoader.load(
                        CheckerProvider.class, CheckerProvider.class.getClassLoader())
                .findFirst()
                .orElseThrow();
    }

    /** Only juez implements this class. */
    protected CheckerProvider() {}

    static CheckerProvider get() {
        return Loaded.INSTANCE;
    }

    /** Implements {@link LocalJudge#open}. */
    protected abstract LocalJudge openJudge(JudgeOptions options);

    /** Implements {@link Grader#grade(List, List, Progress)}. */
    protected abstract Report grade(
            Judge judge, boolean diagnose, List<TestSet> assigned, List<Grader.Job> jobs, Progress progress);

    /** Implements {@link Isolation#probe}. */
    protected abstract Isolation probeIsolation(Path scratch);

    /** Implements {@link LanguageTable#builtIn}. */
    protected abstract LanguageTable builtInLanguages();

    /** Implements {@link LanguageTable#read}. */
    protected abstract LanguageTable readLanguages(Path file);

    /** Implements {@link LanguageCheck#all}. */
    protected abstract List<LanguageCheck> checkLanguages(JudgeOptions options, Progress progress);

    /** Implements {@link Submission#findIn(Path, LanguageTable)}. */
    protected abstract List<Submission> findSubmissions(Path path, LanguageTable languages);

    /** Implements {@link Submission#sourceFiles}. */
    protected abstract Set<Path> sourceFiles(Submission submission, Setup setup, LanguageTable languages);

    /** Implements {@link Submission#defines}. */
    protected abstract boolean defines(Submission submission, FunctionSignature function, LanguageTable languages);

    /** Implements {@link FunctionSignature#callOn}. */
    protected abstract String describeCall(FunctionSignature function, Content input) throws IOException;

    /** Implements {@link Comparison#rule}. */
    protected abstract Ruling compare(Comparison comparison, Path answer, Path output) throws IOException;

    /** Implements {@link TestSet#groupResults}. */
    protected abstract List<Report.GroupResult> groupResults(TestSet testSet, List<Report.CaseResult> results);

    /** Implements {@link TestSet#score}. */
    protected abstract Optional<BigDecimal> score(TestSet testSet, List<Report.CaseResult> results);
}
