package dev.juez.checker.local;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Comparison;
import dev.juez.checker.Reason;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.checker.cache.CachedResults;
import dev.juez.checker.cache.FileDigests;
import dev.juez.checker.cache.Fingerprints;
import dev.juez.checker.score.FailFastTracker;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.concurrent.ThreadPool;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Judges one program on one test set: cached results are reused, and the other cases are run. */
final class TestSetRun {
    private final List<TestSet.Case> cases;
    private final Set<Verdict> stopAt;
    private final Optional<Duration> totalTime;
    private final FailFastTracker failFastTracker;
    private final CachedResults cachedResults;
    private final Progress progress;
    private final boolean hasUnitTests;
    private final AtomicReferenceArray<CaseResult> results;

    /** A case that has to be run, with its place in the set and its key in the cache. */
    private record Pending(int index, TestSet.Case testCase, String key) {}

    public TestSetRun(TestSet testSet, Set<Verdict> stopAt, CachedResults cachedResults, Progress progress) {
        this.stopAt = stopAt;
        this.cachedResults = cachedResults;
        this.progress = progress;
        cases = testSet.cases();
        hasUnitTests = testSet.setup().exercise().unitTests().isPresent();
        totalTime = testSet.setup().totalTime();
        failFastTracker = new FailFastTracker(testSet);
        results = new AtomicReferenceArray<>(cases.size());
    }

    /**
     * The result of each case, in order. Cases with equal inputs share one run.
     *
     * @param builder asked once, and only if something has to be run
     */
    public List<CaseResult> run(Supplier<CaseRunner> builder, ThreadPool threads, FileDigests digests) {
        var runs = fillFromCache(digests).stream().filter(this::isWanted).toList();
        var runner = runs.isEmpty() ? null : builder.get();
        progress.advance(cases.size() - runs.stream().mapToLong(List::size).sum());
        if (runner != null) {
            threads.forEach(runs, equal -> run(equal, runner));
        }
        // A case that was running when its subtask failed is skipped too, so the report is the same for any jobs.
        var all = IntStream.range(0, cases.size())
                .mapToObj(i -> isSkipped(i)
                        ? CaseResult.notRun(cases.get(i).name(), Verdict.SKIPPED, null)
                        : requireNonNull(results.get(i)))
                .toList();
        var read = new LenientJudging(cases, runner == null ? builder : () -> runner).applyTo(all);
        return totalTime.map(limit -> applyTotalTime(limit, read)).orElse(read);
    }

    /**
     * Turns into {@code TLE} the cases that start after the total time is spent, counting CPU time where it is known.
     */
    private static List<CaseResult> applyTotalTime(Duration total, List<CaseResult> results) {
        var over = Reason.of("total-time", Message.seconds(total.toMillis()));
        var held = new ArrayList<CaseResult>();
        double spent = 0;
        for (var each : results) {
            held.add(
                    spent > (double) total.toMillis() && each.earned().signum() > 0
                            ? CaseResult.notRun(each.name(), Verdict.TLE, over)
                            : each);
            spent += each.timeMs().orElse(0.0);
        }
        return held;
    }

    /** Records the cached results, and returns the other cases, grouped by their input. */
    private Collection<List<Pending>> fillFromCache(FileDigests digests) {
        var byInput = new LinkedHashMap<String, List<Pending>>();
        for (int i = 0; i < cases.size(); i++) {
            var each = cases.get(i);
            var input = new Fingerprints(digests::contentKey).ofInput(each);
            var key = cachedResults.keyOf(each, input);
            var result = cachedResults.find(key, each);
            if (result.isPresent()) {
                setResult(i, result.get());
            } else {
                byInput.computeIfAbsent(input, unseen -> new ArrayList<>(1)).add(new Pending(i, each, key));
            }
        }
        return byInput.values();
    }

    private void run(List<Pending> equal, CaseRunner runner) {
        if (isWanted(equal)) {
            var toRun = equal.stream().map(Pending::testCase).toList();
            var judged = hasUnitTests ? runner.runUnitTest(toRun) : runner.run(toRun);
            for (int i = 0; i < equal.size(); i++) {
                var pending = equal.get(i);
                cachedResults.save(pending.key(), pending.testCase(), judged.get(i));
                setResult(pending.index(), judged.get(i));
            }
        }
        progress.advance(equal.size());
    }

    private void setResult(int index, CaseResult result) {
        results.set(index, result);
        boolean mayYetPass = result.verdict() == Verdict.WA
                && Comparison.ruleOf(cases.get(index).comparison()) instanceof Comparison.Lenient;
        if (stopAt.contains(result.verdict()) && !mayYetPass) {
            failFastTracker.recordVerdict(index, result.verdict());
        }
    }

    private boolean isWanted(List<Pending> equal) {
        return !equal.stream().allMatch(pending -> isSkipped(pending.index()));
    }

    private boolean isSkipped(int index) {
        return !stopAt.isEmpty() && failFastTracker.isLost(index);
    }
}
