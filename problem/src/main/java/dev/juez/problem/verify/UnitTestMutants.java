package dev.juez.problem.verify;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.LocalJudge;
import dev.juez.checker.Report;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.UnitTests;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.path.PathNames;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.problem.Verification.Severity;
import dev.juez.problem.mutate.Mutant;
import dev.juez.problem.mutate.Mutants;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;

/** Puts mistakes into a reference solution, one at a time, and reports those that pass all the unit tests. */
record UnitTestMutants(ProblemFolder folder, LocalJudge judge, FindingCollector findings) {
    private static final int MOST_MUTANTS = 20;

    /** @param passed the reference's entry, with its sources */
    void check(Report.Entry passed, String language, TestSet whole) throws IOException {
        var cases = UnitTests.inLanguage(whole, language).cases();
        // In an all-or-nothing group, judging stops at a mutant's first failure.
        var set = whole.withGroups(List.of(
                new TestSet.Group("secret", cases, BigDecimal.ONE, TestSet.Aggregation.ALL_OR_NOTHING, List.of())));
        var sources = passed.sources();
        int tried = 0;
        int missed = 0;
        for (var source : sources) {
            var mutants = Mutants.forUnitTests(language, source.content().text()).stream()
                    .limit(Math.max(1, MOST_MUTANTS / sources.size()))
                    .toList();
            findings.begin(Message.of("problem", "verify.trying-mutants", passed.file()), mutants.size());
            for (var mutant : mutants) {
                var copy = writeCopy(sources, source, mutant);
                var verdict = judge.judge(Submission.of(copy), set, EnumSet.allOf(Verdict.class), false, Progress.NONE)
                        .verdict();
                findings.advance(1);
                tried += verdict == Verdict.CE ? 0 : 1;
                if (verdict == Verdict.AC) {
                    missed++;
                    findings.add(
                            Severity.WARNING,
                            "mutant-missed",
                            source.name(),
                            String.valueOf(mutant.line()),
                            mutant.before(),
                            mutant.after());
                }
            }
        }
        findings.add(Severity.HINT, "mutants-caught", passed.file(), tried - missed, tried);
    }

    /** Writes the solution into a new folder, with the mutant in place of one of its sources. */
    private Path writeCopy(List<Report.Source> sources, Report.Source source, Mutant mutant) throws IOException {
        var copy = folder.temporary().newPath();
        for (var each : sources) {
            var file = PathNames.resolve(copy, each.name());
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.writeString(
                    file, each.equals(source) ? mutant.text() : each.content().text());
        }
        return copy;
    }
}
