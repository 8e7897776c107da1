package dev.juez.checker.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.Origin;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.UnitTests;
import dev.juez.checker.Verdict;
import dev.juez.checker.build.CannotRunException;
import dev.juez.checker.build.FunctionSources;
import dev.juez.checker.build.MissingDependency;
import dev.juez.checker.build.SubmissionSources;
import dev.juez.checker.function.FunctionFaults;
import dev.juez.checker.score.Scores;
import dev.juez.files.path.PathNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects what is learnt of a submission while it is judged, and builds its entry of the report. */
public final class EntryBuilder {
    private static final int SOURCE_BYTES = 64 << 10;

    /** The failures after these have short previews, so that a large class's report fits in a small heap. */
    private static final int FULLY_SHOWN_FAILURES = 50;

    private static final int SHORT_PREVIEW_BYTES = 48;

    private final Submission submission;
    private final TestSet testSet;
    private final List<Report.Source> previews = new ArrayList<>();
    private UnaryOperator<String> withOwnName = UnaryOperator.identity();
    private Optional<SubmissionSources> sources = Optional.empty();
    private @Nullable String sha256;
    private @Nullable String language;
    private Report.@Nullable Compile compile;

    public EntryBuilder(Submission submission, TestSet testSet) {
        this.submission = submission;
        this.testSet = testSet;
    }

    public void setSources(SubmissionSources sources) {
        this.sources = Optional.of(sources);
        previews.clear();
        withOwnName = sources::withSubmittedFileName;
        sha256 = sources.sha256();
        language = sources.language().id();
        int room = SOURCE_BYTES;
        for (var file : sources.texts()) {
            var preview = Report.Preview.of(file.text(), room);
            previews.add(new Report.Source(PathNames.nameOf(sources.folder(), file.path()), preview));
            room = Math.max(0, room - preview.text().getBytes(UTF_8).length);
        }
    }

    /** The cases that this submission is judged on. Unit tests differ from language to language. */
    public TestSet testSetForLanguage() {
        return language == null ? testSet : UnitTests.inLanguage(testSet, language);
    }

    public void setCompilation(Report.Compile result) {
        compile = new Report.Compile(result.ok(), result.wallMs(), withOwnName.apply(result.log()), result.cached());
    }

    public Report.Entry buildWithoutCases(Verdict verdict, Reason reason) {
        // A remote worker does not see classmates' files, so it reports one as a missing library.
        var errors = reason.code().equals("missing-library")
                ? Stream.ofNullable(reason.subject())
                : Stream.ofNullable(verdict == Verdict.CE ? compile : null).map(Report.Compile::log);
        return findMissingDependency(errors)
                .or(() -> functionFaults()
                        .flatMap(faults -> faults.inDriver(compile == null || compile.ok() ? "" : compile.log())))
                .map(refusal -> entryWithoutCases(refusal.verdict(), refusal.reason()))
                .orElseGet(() -> entryWithoutCases(verdict, reason));
    }

    private Optional<FunctionFaults> functionFaults() {
        return testSet.setup()
                .exercise()
                .function()
                .flatMap(function -> sources.map(read -> new FunctionFaults(new FunctionSources(read, function))));
    }

    private Optional<CannotRunException> findMissingDependency(Stream<String> errors) {
        return sources.map(MissingDependency::new)
                .flatMap(missing -> errors.distinct()
                        .flatMap(text -> missing.foundInErrors(text).stream())
                        .findFirst());
    }

    private Report.Entry entryWithoutCases(Verdict verdict, Reason reason) {
        var detail = reason.detail();
        var named = detail == null ? reason : reason.withDetail(withOwnName.apply(detail));
        return entry(verdict, named, Scores.withoutRunning(testSet, verdict), List.of());
    }

    public Report.Entry buildWithCases(List<CaseResult> cases) {
        var crashes = cases.stream()
                .filter(each -> each.verdict() == Verdict.RTE)
                .flatMap(each -> Stream.ofNullable(each.reason()))
                .flatMap(reason -> Stream.ofNullable(reason.detail()));
        boolean passedNone = cases.stream().allMatch(each -> each.earned().signum() == 0);
        var missing = findMissingDependency(crashes)
                .or(() -> functionFaults().flatMap(faults -> faults.sharedBy(cases)))
                .or(() -> sources.filter(read -> passedNone)
                        .flatMap(read -> new MissingDependency(read).foundInSource()));
        if (missing.isPresent()) {
            return entryWithoutCases(missing.get().verdict(), missing.get().reason());
        }
        var failure = CaseResult.firstFailure(cases);
        return entry(
                failure.map(CaseResult::verdict).orElse(Verdict.AC),
                failure.map(this::reasonWithWarning).orElse(null),
                Scores.of(testSetForLanguage(), cases),
                withBoundedPreviews(cases));
    }

    /** A case's reason, with the compiler's warning that may be its cause. */
    private @Nullable Reason reasonWithWarning(CaseResult failure) {
        var reason = failure.reason();
        var log = compile == null ? "" : compile.log();
        return reason == null || reason.detail() != null || failure.verdict() == Verdict.JE
                ? reason
                : reason.withDetail(sources.flatMap(read -> read.language().retryWarningIn(log))
                        .orElse(null));
    }

    private List<CaseResult> withBoundedPreviews(List<CaseResult> cases) {
        var bounded = new ArrayList<CaseResult>(cases.size());
        int failures = 0;
        int accepted = 0;
        for (var each : cases) {
            if (each.output() == null) {
                bounded.add(each);
            } else {
                // Lenient comparison keeps accepted outputs too, which must not crowd out the failures.
                int shown = each.verdict() == Verdict.AC ? ++accepted : ++failures;
                bounded.add(previews(each, shown <= FULLY_SHOWN_FAILURES));
            }
        }
        return List.copyOf(bounded);
    }

    private CaseResult previews(CaseResult each, boolean fully) {
        var errors = Optional.ofNullable(each.errorOutput())
                .map(said -> new Report.Preview(withOwnName.apply(said.text()), said.truncated()))
                .orElse(null);
        return new CaseResult(
                each.name(),
                each.verdict(),
                each.share(),
                each.cpuMs(),
                each.wallMs(),
                each.memoryKiB(),
                each.exitCode(),
                each.reason(),
                fully ? each.output() : shortened(each.output()),
                fully ? errors : shortened(errors),
                fully ? each.difference() : null,
                fully ? each.takenAsAnswer() : null,
                each.cached());
    }

    private static Report.@Nullable Preview shortened(Report.@Nullable Preview preview) {
        if (preview == null) {
            return null;
        }
        var start = Report.Preview.of(preview.text(), SHORT_PREVIEW_BYTES);
        return start.truncated() ? start : preview;
    }

    private Report.Entry entry(Verdict verdict, @Nullable Reason reason, Scores scores, List<CaseResult> cases) {
        return new Report.Entry(
                submission.student(),
                testSet.id(),
                submission.name(),
                Origin.UNKNOWN,
                sha256,
                language,
                verdict != Verdict.NOT_GRADED,
                verdict,
                scores.score(),
                scores.maxScore(),
                reason,
                compile,
                scores.groups(),
                cases,
                List.copyOf(previews),
                null,
                null,
                List.of());
    }
}
