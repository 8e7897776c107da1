package dev.juez.problem.verify;

import dev.juez.checker.Report;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One example submission's results on the test set, with the rules that it must meet.
 *
 * @param entry its cases are the set's, in order, or none if it did not run; its groups and score mean nothing
 */
record ExampleRun(Submission submission, List<VerdictRule> rules, Report.Entry entry) {

    /**
     * Regroups the set for a judge that ends a group at its first TLE. Cases share a group when the same rules cover
     * them, and are skipped only if their verdicts cannot matter. No group requires another, so each gets its own
     * verdict.
     */
    static TestSet plan(TestSet set, List<VerdictRule> rules) {
        var planned = new ArrayList<TestSet.Group>();
        for (var group : set.groups()) {
            var alike = group.cases().stream()
                    .collect(Collectors.groupingBy(
                            each -> rules.stream()
                                    .filter(rule -> rule.covers(each.name()))
                                    .toList(),
                            LinkedHashMap::new,
                            Collectors.toList()));
            alike.forEach((covering, cases) -> planned.add(unscoredGroup(cases, endsAtTimeout(group, covering))));
        }
        return set.withGroups(planned);
    }

    static TestSet.Group unscoredGroup(List<TestSet.Case> cases, boolean endsAtTimeout) {
        var aggregation = endsAtTimeout ? TestSet.Aggregation.ALL_OR_NOTHING : TestSet.Aggregation.SUM;
        return new TestSet.Group(cases.get(0).name(), cases, BigDecimal.ZERO, aggregation, List.of());
    }

    private static boolean endsAtTimeout(TestSet.Group group, List<VerdictRule> rules) {
        boolean forbidden = rules.stream().anyMatch(rule -> !rule.permitted().contains(Verdict.TLE));
        boolean enough = rules.stream().allMatch(rule -> rule.required().contains(Verdict.TLE));
        boolean everyCaseCounts = group.aggregation().countsEveryCase()
                && rules.stream().anyMatch(rule -> rule.score().isPresent());
        return forbidden || (enough && !everyCaseCounts);
    }

    String name() {
        return submission.name();
    }

    boolean isAccepted() {
        return SubmissionExpectations.folderOf(name()).equals("accepted");
    }

    /** Whether every case has a verdict that is the program's own, or was skipped. */
    boolean ran() {
        return !entry.cases().isEmpty() && entry.verdict() != Verdict.JE;
    }

    /** The results in the order of the set's cases, which {@link #plan} may have changed. */
    List<Report.CaseResult> results(TestSet set) {
        var byName = entry.cases().stream()
                .collect(Collectors.toMap(Report.CaseResult::name, each -> each, (one, other) -> one));
        return set.cases().stream()
                .flatMap(each -> Stream.ofNullable(byName.get(each.name())))
                .toList();
    }

    List<Report.CaseResult> resultsCoveredBy(VerdictRule rule) {
        return entry.cases().stream().filter(each -> rule.covers(each.name())).toList();
    }

    static Duration timeOf(Report.CaseResult result) {
        var millis = result.timeMs().orElse(null);
        return Duration.ofMillis(millis == null ? 0 : (long) Math.ceil(millis));
    }
}
