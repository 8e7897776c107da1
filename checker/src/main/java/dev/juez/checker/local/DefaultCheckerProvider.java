package dev.juez.checker.local;

import dev.juez.checker.CheckerProvider;
import dev.juez.checker.Comparison;
import dev.juez.checker.FunctionSignature;
import dev.juez.checker.Grader;
import dev.juez.checker.Isolation;
import dev.juez.checker.Judge;
import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LanguageCheck;
import dev.juez.checker.LanguageTable;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.Report;
import dev.juez.checker.Ruling;
import dev.juez.checker.Setup;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.build.CannotRunException;
import dev.juez.checker.build.FunctionSources;
import dev.juez.checker.build.SubmissionReader;
import dev.juez.checker.build.SubmissionSources;
import dev.juez.checker.cache.CacheStore;
import dev.juez.checker.cache.FileDigests;
import dev.juez.checker.compare.OutputComparison;
import dev.juez.checker.function.CaseArguments;
import dev.juez.checker.language.LoadedLanguageTable;
import dev.juez.checker.report.ReportAssembler;
import dev.juez.checker.score.Scores;
import dev.juez.checker.submission.SubmissionFinder;
import dev.juez.checker.text.NormalizedTextStream;
import dev.juez.files.Content;
import dev.juez.files.Progress;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Implements the API's entry points. It is registered in {@code META-INF/services}. */
public final class DefaultCheckerProvider extends CheckerProvider {
    @Override
    protected LocalJudge openJudge(JudgeOptions options) {
        return new DefaultLocalJudge(options);
    }

    @Override
    protected Report grade(
            Judge judge, boolean diagnose, List<TestSet> assigned, List<Grader.Job> jobs, Progress progress) {
        var digests = judge instanceof DefaultLocalJudge local ? local.digests() : new FileDigests(CacheStore.none());
        return new ReportAssembler(judge, diagnose, digests).grade(assigned, jobs, progress);
    }

    @Override
    protected Isolation probeIsolation(Path scratch) {
        return RunnerSelection.probe(scratch);
    }

    @Override
    protected LanguageTable builtInLanguages() {
        return LoadedLanguageTable.BUILT_IN;
    }

    @Override
    protected LanguageTable readLanguages(Path file) {
        return LoadedLanguageTable.load(file);
    }

    @Override
    protected List<LanguageCheck> checkLanguages(JudgeOptions options, Progress progress) {
        return LanguageProbe.checkAll(options, progress);
    }

    @Override
    protected List<Submission> findSubmissions(Path path, LanguageTable languages) {
        return SubmissionFinder.findIn(path, LoadedLanguageTable.catalogOf(languages));
    }

    @Override
    protected Set<Path> sourceFiles(Submission submission, Setup setup, LanguageTable languages) {
        try {
            return SubmissionReader.read(submission, LoadedLanguageTable.catalogOf(languages), setup).texts().stream()
                    .map(SubmissionSources.SourceFile::path)
                    .collect(Collectors.toSet());
        } catch (CannotRunException refusal) {
            return Set.of();
        }
    }

    @Override
    protected boolean defines(Submission submission, FunctionSignature function, LanguageTable languages) {
        try {
            var sources = SubmissionReader.read(submission, LoadedLanguageTable.catalogOf(languages), Setup.PLAIN);
            return new FunctionSources(sources, function).definingFile().isPresent();
        } catch (CannotRunException refusal) {
            return false;
        }
    }

    @Override
    protected String describeCall(FunctionSignature function, Content input) throws IOException {
        return new CaseArguments(function).describe(input);
    }

    @Override
    protected Ruling compare(Comparison comparison, Path answer, Path output) throws IOException {
        return OutputComparison.compare(comparison, () -> NormalizedTextStream.open(answer), output);
    }

    @Override
    protected List<Report.GroupResult> groupResults(TestSet testSet, List<Report.CaseResult> results) {
        return Scores.of(testSet, results).groups();
    }

    @Override
    protected Optional<BigDecimal> score(TestSet testSet, List<Report.CaseResult> results) {
        return Optional.ofNullable(Scores.of(testSet, results).score());
    }
}
