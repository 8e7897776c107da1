package dev.juez.problem.verify;

import dev.juez.checker.Grader;
import dev.juez.checker.Report;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.judge.JudgeProvider;
import dev.juez.problem.Verification;
import dev.juez.problem.Verification.Severity;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** {@code verify} for unit tests: the accepted programs must pass, the others must not, nor should a mutant. */
record UnitTestVerification(ProblemFolder folder, JudgeProvider judges, FindingCollector findings) {
    Verification run(TestSet set) throws IOException {
        var top = folder.root().resolve("submissions");
        var jobs = FolderListing.foldersIn(top).stream()
                .flatMap(label -> FolderListing.entriesIn(label).stream())
                .filter(path -> !FolderListing.isNoProgram(FolderListing.nameOf(path)))
                .map(path -> new Grader.Job(Submission.of(path).as("", FolderListing.relative(top, path)), set))
                .toList();
        if (jobs.stream().noneMatch(job -> job.submission().name().startsWith("accepted/"))) {
            findings.add(Severity.UNCHECKED, "no-accepted");
        }
        var examples = new ArrayList<Verification.Example>();
        var mutated = new HashSet<String>();
        try (var judge = judges.open(true, Set.of())) {
            for (var entry : new Grader(judge).grade(jobs, findings).submissions()) {
                boolean right = entry.file().startsWith("accepted/");
                boolean passed = entry.verdict() == Verdict.AC;
                boolean asExpected = right == passed && entry.score() != null;
                examples.add(example(entry, asExpected));
                var language = entry.language();
                if (!asExpected) {
                    findings.add(
                            Severity.ERROR,
                            passed ? "tests-passed" : "tests-failed",
                            entry.file(),
                            entry.firstFailure().map(each -> each.name() + ": ").orElse(""),
                            entry.message().map(Object.class::cast).orElse(""));
                } else if (right && language != null && mutated.add(language)) {
                    new UnitTestMutants(folder, judge, findings).check(entry, language, set);
                }
            }
        }
        var groups = set.groups().stream().map(TestSet.Group::name).toList();
        return new Verification(folder.id(), set.cases().size(), groups, examples, Optional.empty(), findings.all());
    }

    private static Verification.Example example(Report.Entry entry, boolean asExpected) {
        var slowest =
                entry.slowestCase().flatMap(Report.CaseResult::timeMs).map(ms -> Duration.ofMillis(Math.round(ms)));
        return new Verification.Example(
                entry.file(),
                entry.verdict(),
                Optional.ofNullable(entry.score()),
                true,
                slowest,
                entry.verdict() == Verdict.TLE,
                entry.groups(),
                asExpected);
    }
}
