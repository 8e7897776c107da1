package dev.juez.checker.remote;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Diagnosis;
import dev.juez.checker.LanguageTable;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Report.Compile;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.checker.build.CannotRunException;
import dev.juez.checker.build.SubmissionReader;
import dev.juez.checker.build.SubmissionSources;
import dev.juez.checker.build.SubmittedOutputs;
import dev.juez.checker.language.LoadedLanguageTable;
import dev.juez.checker.report.EntryBuilder;
import dev.juez.files.path.PathNames;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A submission prepared for a judge on another machine. That judge runs the cases; the entry is built and scored here.
 */
public final class RemoteSubmission {
    private final EntryBuilder entryBuilder;
    private final Set<String> languages = new TreeSet<>();
    private final Map<String, Path> files = new LinkedHashMap<>();
    private @Nullable CannotRunException refusal;

    /**
     * The part of an entry that the remote judge sends back.
     *
     * @param cases empty if the program was not run, and then the verdict has a reason
     */
    public record Outcome(
            Verdict verdict,
            @Nullable Reason reason,
            @Nullable Compile compile,
            List<Report.CaseResult> cases,
            @Nullable Diagnosis diagnosis) {
        public Outcome {
            requireNonNull(verdict);
            cases = List.copyOf(cases);
        }

        /** Extracts the outcome from an entry. */
        public static Outcome of(Report.Entry entry) {
            return new Outcome(entry.verdict(), entry.reason(), entry.compile(), entry.cases(), entry.diagnosis());
        }

        /** A judge error. */
        public static Outcome failed(Reason why) {
            return new Outcome(Verdict.JE, why, null, List.of(), null);
        }
    }

    /** Reads a submission, with the rules of this table. */
    public RemoteSubmission(Submission submission, TestSet testSet, LanguageTable table) {
        entryBuilder = new EntryBuilder(submission, testSet);
        var catalog = LoadedLanguageTable.catalogOf(table);
        try {
            if (testSet.setup().exercise().outputOnly()) {
                files.putAll(SubmittedOutputs.filesOf(submission, testSet));
            } else {
                var sources = SubmissionReader.read(submission, catalog, testSet.setup());
                entryBuilder.setSources(sources);
                var unused = sources.prepareFor(testSet.setup());
                languages.add(sources.language().id());
                Stream.concat(
                                Stream.of(sources.main()),
                                sources.texts().stream().map(SubmissionSources.SourceFile::path))
                        .forEach(file -> files.put(
                                PathNames.nameOf(sources.folder(), file).replace('\\', '_'), file));
            }
        } catch (CannotRunException e) {
            refusal = e;
        }
        testSet.cases().stream()
                .flatMap(each -> Comparison.checkersOf(each.comparison()).stream())
                .map(Comparison.Checker::code)
                .distinct()
                .flatMap(code -> code.main().isEmpty() ? code.files().keySet().stream() : Stream.of(code.main()))
                .forEach(name -> catalog.forFileName(name).ifPresent(language -> languages.add(language.id())));
    }

    /** The submission's entry, if it was rejected here and there is nothing to run. */
    public Optional<Report.Entry> entryIfRejected() {
        return Optional.ofNullable(refusal).map(why -> entryBuilder.buildWithoutCases(why.verdict(), why.reason()));
    }

    /** The program's files. Call this only if there is something to run. */
    public Code code() {
        return new Code(files.keySet().iterator().next(), files);
    }

    /** The sorted ids of the languages that the submission and the problem's checkers need. */
    public List<String> languages() {
        return List.copyOf(languages);
    }

    /**
     * Builds the submission's entry from the remote judge's outcome.
     *
     * @throws IllegalArgumentException if the outcome is not for this test set's cases
     */
    public Report.Entry entry(Outcome outcome, @Nullable String worker) {
        Optional.ofNullable(outcome.compile()).ifPresent(entryBuilder::setCompilation);
        var reason = outcome.reason();
        var names = outcome.cases().stream().map(Report.CaseResult::name).toList();
        boolean ran = !names.isEmpty()
                && names.equals(entryBuilder.testSetForLanguage().cases().stream()
                        .map(TestSet.Case::name)
                        .toList());
        if (!ran && (!names.isEmpty() || reason == null)) {
            throw new IllegalArgumentException("an outcome on other cases");
        }
        var entry = ran
                ? entryBuilder.buildWithCases(outcome.cases())
                : entryBuilder.buildWithoutCases(outcome.verdict(), requireNonNull(reason));
        var diagnosis = outcome.diagnosis();
        var diagnosed = diagnosis == null || entry.score() == null ? entry : entry.with(diagnosis);
        return diagnosed.withCredit(entry.student(), entry.origin().withWorker(worker), entry.counted());
    }
}
