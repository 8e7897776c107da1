package dev.juez.checker.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.Comparison;
import dev.juez.checker.Diagnosis;
import dev.juez.checker.Report;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.TestSet;
import dev.juez.checker.UnitTests;
import dev.juez.checker.Verdict;
import dev.juez.checker.build.Build;
import dev.juez.checker.build.CannotRunException;
import dev.juez.checker.build.Sanitizers;
import dev.juez.checker.build.StudentFiles;
import dev.juez.checker.build.SubmissionSources;
import dev.juez.checker.cache.CacheStore;
import dev.juez.checker.cache.Fingerprints;
import dev.juez.source.language.MistakePatterns;
import dev.juez.source.language.MistakePatterns.Mistake;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds the {@link Diagnosis} of one failed submission, with at most one more build and one more run. */
final class Diagnoser {
    private static final Set<Verdict> FAILURES = Set.of(Verdict.RTE, Verdict.WA, Verdict.TLE, Verdict.MLE, Verdict.OLE);

    /** A sanitized program takes about this many times the time and the memory. */
    private static final int SANITIZER_OVERHEAD = 3;

    private final Tools tools;
    private final TestSet testSet;
    private final SubmissionSources prepared;
    private final MistakePatterns patterns;
    private final StudentFiles files;

    /** What a diagnosis needs of the judge. */
    record Tools(
            SharedBuilds builds, CacheStore store, Fingerprints fingerprints, Function<Build, LocalProgram> programs) {}

    private record FailedCase(TestSet.Case testCase, CaseResult result) {
        boolean crashed() {
            return result.verdict() == Verdict.RTE;
        }

        /** A run that passed a limit would only pass it again, and an interactive one needs its interactor. */
        boolean canBeRunAgain() {
            return (crashed() || result.verdict() == Verdict.WA)
                    && !(testCase.comparison() instanceof Comparison.Interactive);
        }
    }

    Diagnoser(Tools tools, TestSet testSet, SubmissionSources submitted, MistakePatterns patterns) {
        this.tools = tools;
        this.testSet = UnitTests.inLanguage(testSet, submitted.language().id());
        this.patterns = patterns;
        prepared = submitted.prepareFor(testSet.setup());
        files = new StudentFiles(submitted, prepared);
    }

    static boolean appliesTo(Report.Entry entry) {
        return entry.verdict() == Verdict.CE || FAILURES.contains(entry.verdict());
    }

    /** @throws CannotRunException if the machine fails */
    Optional<Diagnosis> diagnose(Report.Entry entry) {
        var compile = entry.compile();
        var log = compile == null ? "" : compile.log();
        if (entry.verdict() == Verdict.CE) {
            return patterns.firstErrorIn(log, files::contains).flatMap(error -> files.diagnosisOf(error, false, null));
        }
        return caseToExamine(entry.cases())
                .flatMap(failed -> prepared.language().sanitize().isEmpty()
                        ? fromStackTrace(failed)
                        : fromSanitizers(failed, log));
    }

    /** A crash says more than a wrong answer, and the student may see a sample. Then the smallest input is best. */
    private Optional<FailedCase> caseToExamine(List<CaseResult> results) {
        var cases = testSet.cases();
        return IntStream.range(0, results.size())
                .filter(i -> FAILURES.contains(results.get(i).verdict()))
                .mapToObj(i -> new FailedCase(cases.get(i), results.get(i)))
                .min(Comparator.comparing((FailedCase each) -> !each.crashed())
                        .thenComparing(each -> !each.canBeRunAgain())
                        .thenComparing(each -> !each.result().name().startsWith("sample/"))
                        .thenComparingLong(
                                each -> each.testCase().input().toFile().length()));
    }

    private Optional<Diagnosis> fromStackTrace(FailedCase failed) {
        var kept = failed.result().errorOutput();
        if (!failed.crashed() || kept == null) {
            return Optional.empty();
        }
        var errors = kept.text();
        if (kept.truncated() && failed.canBeRunAgain()) {
            try (var build = tools.builds().request(prepared, ignored -> {})) {
                errors = errorOutput(build, failed.testCase(), 1);
            }
        }
        return crashIn(errors)
                .flatMap(
                        crash -> files.diagnosisOf(crash, false, failed.result().name()));
    }

    private Optional<Diagnosis> fromSanitizers(FailedCase failed, String gradingLog) {
        // A contestant's wrong answer is seldom a beginner's slip, so it is not worth a slow build.
        if (patterns.hasSlowBuild() && !failed.crashed() && !testSet.setup().console()) {
            return combine(Optional.empty(), gradingLog, failed);
        }
        var log = new StringBuilder();
        var sanitized = Sanitizers.addedWithWarnings(prepared, patterns.warningFlags());
        try (var build = tools.builds().request(sanitized, compile -> log.append(compile.log()))) {
            var errors = failed.canBeRunAgain() ? errorOutput(build, failed.testCase(), SANITIZER_OVERHEAD) : "";
            return combine(crashIn(errors), log + "\n" + gradingLog, failed);
        } catch (CannotRunException noSanitizers) {
            return combine(Optional.empty(), log + "\n" + gradingLog, failed);
        }
    }

    /** A warning on the line of a crash names its cause, such as a missing {@code &}. Any other is a suspicion. */
    private Optional<Diagnosis> combine(Optional<Mistake> crash, String log, FailedCase failed) {
        var caseName = failed.result().name();
        var warnings = patterns.warningsIn(log, files::contains).stream()
                .flatMap(warning -> files.diagnosisOf(warning, crash.isEmpty(), caseName).stream());
        var stop = crash.flatMap(found -> files.diagnosisOf(found, false, caseName));
        return warnings.filter(warning -> stop.isEmpty()
                        || (warning.line() == stop.get().line()
                                && warning.file().equals(stop.get().file())))
                .findFirst()
                .or(() -> stop);
    }

    private Optional<Mistake> crashIn(String errors) {
        return patterns.crashIn(
                errors, prepared.language().crashMessageIn(errors).orElse(errors), files::contains);
    }

    /** The error output of a run that crashes; empty for any other. */
    private String errorOutput(SharedBuilds.BuildHandle build, TestSet.Case testCase, int limitFactor) {
        var stated = testSet.limits();
        var limits = stated.withTime(stated.time().multipliedBy(limitFactor))
                .withMemoryBytes(stated.memoryBytes() * limitFactor);
        var key = "error output " + build.key() + limits + testSet.id()
                + tools.fingerprints().of(testSet.setup())
                + tools.fingerprints().ofInput(testCase);
        var known = tools.store().read(key);
        if (known.isPresent()) {
            return new String(known.get(), UTF_8);
        }
        var program = tools.programs().apply(build.build());
        return program.runner().run(CaseRunner.inputOf(testCase), limits, run -> {
            var verdict = run.failure().map(RunFailure::verdict).orElse(Verdict.AC);
            var errors = verdict == Verdict.RTE ? program.plainErrors(run.result()) : "";
            if (verdict != Verdict.TLE) {
                tools.store().write(key, errors.getBytes(UTF_8));
            }
            return errors;
        });
    }
}
