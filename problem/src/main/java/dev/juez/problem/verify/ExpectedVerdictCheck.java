package dev.juez.problem.verify;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.BrokenRule;
import dev.juez.checker.Report;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import dev.juez.formats.icpc.SubmissionGlob;
import dev.juez.problem.Verification;
import dev.juez.problem.Verification.Severity;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks each example submission's results against its rules. */
final class ExpectedVerdictCheck {
    private static final int MOST_LOG_LINES = 10;

    private final TestSet set;
    private final List<ExampleRun> runs;
    private final FindingCollector findings;

    ExpectedVerdictCheck(TestSet set, List<ExampleRun> runs, FindingCollector findings) {
        this.set = set;
        this.runs = runs;
        this.findings = findings;
    }

    List<Verification.Example> check() {
        return runs.stream().map(run -> run.ran() ? judged(run) : notRun(run)).toList();
    }

    private Verification.Example notRun(ExampleRun run) {
        var entry = run.entry();
        var reason = entry.message().orElseThrow();
        var compile = entry.compile();
        boolean isFault = entry.verdict() == Verdict.JE
                || (entry.verdict() == Verdict.CE
                        && run.rules().stream()
                                .anyMatch(rule -> !rule.permitted().contains(Verdict.CE)));
        if (isFault && compile != null && !compile.ok() && entry.verdict() == Verdict.CE) {
            var log = compile.log().lines().limit(MOST_LOG_LINES).collect(Collectors.joining("\n"));
            findings.add(Severity.ERROR, "does-not-compile", run.name(), log);
        } else {
            findings.add(isFault ? Severity.ERROR : Severity.UNCHECKED, "not-run", run.name(), reason);
        }
        var groups = set.groups().stream()
                .map(group -> new Report.GroupResult(group.name(), entry.verdict(), null, group.maxScore(), null))
                .toList();
        return new Verification.Example(
                run.name(), entry.verdict(), Optional.empty(), true, Optional.empty(), false, groups, !isFault);
    }

    private Verification.Example judged(ExampleRun run) {
        var results = run.results(set);
        var score = set.score(results).orElseThrow();
        var groups = set.groupResults(results);
        boolean asExpected = keepsSourceRules(run);
        for (var rule : run.rules()) {
            // A program with a verdict that it must not have needs no second error for what follows from it.
            asExpected &= getsOnlyPermitted(run, rule) && getsRequired(run, rule) && scores(run, rule, score, groups);
        }
        return new Verification.Example(
                run.name(),
                Report.CaseResult.firstFailure(results)
                        .map(Report.CaseResult::verdict)
                        .orElse(Verdict.AC),
                Optional.of(score),
                isExact(results),
                run.entry().slowestCase().map(ExampleRun::timeOf),
                results.stream().anyMatch(each -> each.verdict() == Verdict.TLE),
                groups,
                asExpected);
    }

    private boolean keepsSourceRules(ExampleRun run) {
        var broken = run.isAccepted() ? run.entry().brokenRules() : List.<BrokenRule>of();
        broken.forEach(rule -> findings.add(Severity.ERROR, "breaks-rule", run.name(), rule.description()));
        return broken.isEmpty();
    }

    private boolean isExact(List<Report.CaseResult> results) {
        var skipped = results.stream()
                .filter(each -> each.verdict() == Verdict.SKIPPED)
                .map(Report.CaseResult::name)
                .collect(Collectors.toSet());
        return set.groups().stream()
                .filter(group -> group.aggregation() == TestSet.Aggregation.SUM)
                .flatMap(group -> group.cases().stream())
                .noneMatch(each -> skipped.contains(each.name()));
    }

    private boolean getsOnlyPermitted(ExampleRun run, VerdictRule rule) {
        var forbidden = run.resultsCoveredBy(rule).stream()
                .filter(each ->
                        each.verdict() != Verdict.SKIPPED && !VerdictRule.isAmong(each.verdict(), rule.permitted()))
                .toList();
        if (forbidden.isEmpty()) {
            return true;
        }
        var first = forbidden.get(0);
        var fact = first.message()
                .map(why ->
                        Message.of("problem", "verify.gets-because", run.name(), first.verdict(), first.name(), why))
                .orElseGet(() -> Message.of("problem", "verify.gets", run.name(), first.verdict(), first.name()));
        var told = forbidden.size() == 1 ? fact : Message.of("problem", "verify.and-more", fact, forbidden.size() - 1);
        var others = acceptedThatPass(first.name());
        if (!run.isAccepted() || first.verdict() == Verdict.AC) {
            findings.add(Severity.ERROR, "forbidden-verdict", told, rule.origin(), sorted(rule.permitted()));
        } else if (others.isEmpty()) {
            findings.add(Severity.ERROR, "accepted-fails", told);
        } else {
            findings.add(Severity.ERROR, "accepted-differ", told, others, others.size());
        }
        return false;
    }

    private List<String> acceptedThatPass(String caseName) {
        return runs.stream()
                .filter(ExampleRun::isAccepted)
                .filter(other -> other.entry().cases().stream()
                        .anyMatch(each -> each.name().equals(caseName) && each.verdict() == Verdict.AC))
                .map(ExampleRun::name)
                .toList();
    }

    private boolean getsRequired(ExampleRun run, VerdictRule rule) {
        var verdicts = run.resultsCoveredBy(rule).stream()
                .map(Report.CaseResult::verdict)
                .collect(Collectors.toSet());
        // Where a required verdict may hide in a skipped case, the TLE that ended the run is itself an error.
        if (verdicts.stream().anyMatch(verdict -> VerdictRule.isAmong(verdict, rule.required()))) {
            return true;
        }
        if (run.entry().verdict() == Verdict.AC) {
            findings.add(Severity.ERROR, "not-caught", run.name(), rule.origin(), sorted(rule.required()));
        } else {
            var where = rule.scope().map(SubmissionGlob::toString).orElse("data/");
            findings.add(Severity.ERROR, "missing-verdict", run.name(), rule.origin(), sorted(rule.required()), where);
        }
        return false;
    }

    private boolean scores(ExampleRun run, VerdictRule rule, BigDecimal total, List<Report.GroupResult> groups) {
        if (rule.score().isEmpty()) {
            return true;
        }
        var expected = rule.score().get();
        boolean met = true;
        if (rule.scope().map(glob -> glob.matchesExactly("secret")).orElse(true)) {
            met = expected.holds(total);
            if (!met) {
                findings.add(Severity.ERROR, "score", run.name(), total.toPlainString(), rule.origin(), expected);
            }
            return met;
        }
        for (var group : groups) {
            var score = requireNonNull(group.score());
            if (rule.scope().get().matchesExactly(group.name()) && !expected.holds(score)) {
                findings.add(
                        Severity.ERROR,
                        "group-score",
                        run.name(),
                        score.toPlainString(),
                        rule.origin(),
                        expected,
                        group.name());
                met = false;
            }
        }
        return met;
    }

    private static String sorted(Set<Verdict> verdicts) {
        return verdicts.stream().sorted().map(Verdict::name).collect(Collectors.joining("/"));
    }
}
