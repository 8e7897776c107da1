package dev.juez.problem.verify;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Judge;
import dev.juez.checker.LanguageTable;
import dev.juez.checker.Report;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.problem.Verification.Timed;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds how long a program takes on its slowest case, by running it past the time limit if need be. */
final class SlowestCaseTimer {
    private final Judge judge;
    private final LanguageTable languages;
    private final TestSet set;
    private final Progress progress;

    /** The judge must end a group at its first TLE. */
    SlowestCaseTimer(Judge judge, LanguageTable languages, TestSet set, Progress progress) {
        this.judge = judge;
        this.languages = languages;
        this.set = set;
        this.progress = progress;
    }

    /**
     * The time of the slowest case that a rule covers.
     *
     * @param enough a time such that nothing is gained by finding a slower case
     * @param patience how long the first case that timed out may run
     */
    Timed slowest(ExampleRun run, VerdictRule rule, Duration enough, Duration patience) {
        var results = run.resultsCoveredBy(rule);
        var first =
                results.stream().filter(each -> each.verdict() == Verdict.TLE).findFirst();
        if (first.isEmpty()) {
            return slowest(run, results, set.limits().time());
        }
        progress.begin(Message.of("problem", "verify.timing", run.name()), 1);
        // One case alone is run once. Two at once that were both stopped would each be run again.
        var probe = rerun(run, Set.of(first.get().name()), patience);
        var rest = results.stream()
                .filter(each -> each.verdict() == Verdict.TLE || each.verdict() == Verdict.SKIPPED)
                .map(Report.CaseResult::name)
                .filter(name -> !name.equals(probe.caseName()))
                .collect(Collectors.toSet());
        if (probe.stopped() || probe.time().compareTo(enough) >= 0 || rest.isEmpty()) {
            return probe;
        }
        progress.begin(Message.of("problem", "verify.timing", run.name()), rest.size());
        var other = rerun(run, rest, enough);
        return other.time().compareTo(probe.time()) > 0 ? other : probe;
    }

    private Timed rerun(ExampleRun run, Set<String> names, Duration limit) {
        var cases =
                set.cases().stream().filter(each -> names.contains(each.name())).toList();
        var longer =
                set.withLimits(set.limits().withTime(limit)).withGroups(List.of(ExampleRun.unscoredGroup(cases, true)));
        var entry = judge.judge(run.submission(), longer, progress);
        if (entry.cases().isEmpty() || entry.verdict() == Verdict.JE) {
            return new Timed(run.name(), cases.get(0).name(), set.limits().time(), true);
        }
        return slowest(run, entry.cases(), limit);
    }

    private Timed slowest(ExampleRun run, List<Report.CaseResult> results, Duration limit) {
        double factor = languages.timeFactor(requireNonNull(run.entry().language()));
        return results.stream()
                .map(each -> each.verdict() == Verdict.TLE
                        ? new Timed(run.name(), each.name(), limit, true)
                        : new Timed(
                                run.name(),
                                each.name(),
                                TimeLimitMargins.times(ExampleRun.timeOf(each), 1 / factor),
                                false))
                .max(Comparator.comparing(Timed::stopped).thenComparing(Timed::time))
                .orElseThrow();
    }
}
