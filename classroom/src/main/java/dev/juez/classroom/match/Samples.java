package dev.juez.classroom.match;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Grader;
import dev.juez.checker.Judge;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.files.Progress;
import dev.juez.problem.Problem;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells the problem of a program whose name does not, by trying it on the samples of each. */
public final class Samples {
    private static final int CASES_WHERE_NO_SAMPLES = 3;

    private final List<Problem> problems;
    private final Function<Problem, TestSet> testSets;

    public Samples(List<Problem> problems, Function<Problem, TestSet> testSets) {
        this.problems = problems;
        this.testSets = testSets;
    }

    /** The same claims, each settled or refused. */
    public List<Claim> settle(List<Claim> claims, Judge judge, Progress progress) {
        var byStudent = claims.stream().collect(Collectors.groupingBy(Claim::student));
        Function<Claim, List<Problem>> tried = claim -> toTry(claim, requireNonNull(byStudent.get(claim.student())));
        var jobs = claims.stream()
                .flatMap(claim -> tried.apply(claim).stream()
                        .map(problem -> new Grader.Job(claim.submission(), samplesOf(problem))))
                .toList();
        var results = (jobs.isEmpty()
                        ? List.<Report.Entry>of()
                        : new Grader(judge).grade(jobs, progress).submissions())
                .iterator();
        var settled = new ArrayList<Claim>();
        for (var claim : claims) {
            var outcomes = new LinkedHashMap<Problem, Report.Entry>();
            tried.apply(claim).forEach(problem -> outcomes.put(problem, results.next()));
            settled.add(outcomes.isEmpty() ? claim : settle(claim, outcomes));
        }
        return settled;
    }

    /** A name is doubted if it gives her two programs for one problem and none for another, as {@code suma.zip} may. */
    private List<Problem> toTry(Claim claim, List<Claim> hers) {
        if (claim.refusal().isPresent()) {
            return List.of();
        }
        if (claim.problem().isEmpty()) {
            return claim.candidates();
        }
        var lacking = problems.stream()
                .filter(problem ->
                        hers.stream().noneMatch(each -> each.problem().equals(Optional.of(problem))))
                .toList();
        boolean doubted = "name".equals(claim.matchedBy())
                && !lacking.isEmpty()
                && hers.stream().filter(claim::isRivalOf).count() > 1;
        return doubted
                ? Stream.concat(claim.candidates().stream(), lacking.stream()).toList()
                : List.of();
    }

    private TestSet samplesOf(Problem problem) {
        var set = testSets.apply(problem);
        var samples = set.cases().stream().filter(TestSet.Case::sample).toList();
        var tried = samples.isEmpty()
                ? set.cases().stream().limit(CASES_WHERE_NO_SAMPLES).toList()
                : samples;
        return set.withGroups(List.of(
                new TestSet.Group("sample", tried, BigDecimal.ONE, TestSet.Aggregation.ALL_OR_NOTHING, List.of())));
    }

    private static Claim settle(Claim claim, Map<Problem, Report.Entry> outcomes) {
        var passed = outcomes.entrySet().stream()
                .filter(each -> each.getValue().verdict() == Verdict.AC)
                .map(Map.Entry::getKey)
                .toList();
        if (claim.problem().isPresent()) {
            return passed.size() == 1 && !passed.equals(claim.candidates())
                    ? claim.settled(passed.get(0), "samples")
                    : claim;
        }
        var results = List.copyOf(outcomes.values());
        var unjudged = results.stream().filter(each -> each.score() == null).findFirst();
        if (unjudged.isPresent()) {
            // It is no program, or the judge failed, and then it might have passed those samples too.
            return claim.refused(
                    requireNonNull(unjudged.get().reason()), unjudged.get().verdict());
        }
        if (passed.size() == 1) {
            return claim.settled(passed.get(0), "samples");
        }
        var ids = (passed.isEmpty() ? claim.candidates() : passed)
                .stream().map(Problem::id).collect(Collectors.joining(", "));
        var code = !passed.isEmpty()
                ? "ambiguous"
                : results.get(0).verdict() == Verdict.CE ? "unmatched-broken" : "unmatched";
        return claim.refused(Reason.of(code, ids), Verdict.NOT_GRADED);
    }
}
