package dev.juez.checker.report;

import dev.juez.checker.Grader.Job;
import dev.juez.checker.Judge;
import dev.juez.checker.JudgeOptions;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.checker.cache.FileDigests;
import dev.juez.checker.rules.SourceRuleCheck;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.concurrent.ThreadPool;
import dev.juez.files.text.TextFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Hands every job to a judge, and assembles the entries and the problems' summaries into a report. */
public final class ReportAssembler {
    private final Judge judge;
    private final boolean diagnose;
    private final FileDigests digests;

    public ReportAssembler(Judge judge, boolean diagnose, FileDigests digests) {
        this.judge = judge;
        this.diagnose = diagnose;
        this.digests = digests;
    }

    /** Grades every job, and lists the {@code assigned} problems first in the report. */
    public Report grade(List<TestSet> assigned, List<Job> jobs, Progress progress) {
        long cases =
                jobs.stream().mapToLong(job -> job.testSet().cases().size()).sum();
        progress.begin(Message.of("checker", "grading", jobs.size()), cases);
        judge.expect(jobs.stream().map(Job::submission).toList());
        try (var threads = new ThreadPool(judge.capacity());
                var rules = new SourceRuleCheck(JudgeOptions.defaults().scratch())) {
            var problems = CompletableFuture.supplyAsync(() -> distinctSets(assigned, jobs).stream()
                    .map(set -> ProblemSummary.of(set, digests))
                    .toList());
            var entries = threads.map(threads.map(jobs, job -> order(job, rules, progress)), Supplier::get);
            return new Report(Report.SCHEMA_VERSION, tool(), judge.isolation(), null, problems.join(), entries);
        }
    }

    /** Jobs nearly always share the very same set, which is then not compared case by case. */
    private static List<TestSet> distinctSets(List<TestSet> assigned, List<Job> jobs) {
        var sets = new ArrayList<>(assigned);
        for (var job : jobs) {
            if (!sets.contains(job.testSet())) {
                sets.add(job.testSet());
            }
        }
        return sets;
    }

    private Supplier<Report.Entry> order(Job job, SourceRuleCheck rules, Progress progress) {
        try {
            var order = diagnose
                    ? judge.orderDiagnosed(job.submission(), job.testSet(), progress)
                    : judge.order(job.submission(), job.testSet(), progress);
            return () -> {
                try {
                    return rules.applyTo(order.get(), job.testSet().setup());
                } catch (RuntimeException e) {
                    return failed(job, e);
                }
            };
        } catch (RuntimeException e) {
            var entry = failed(job, e);
            return () -> entry;
        }
    }

    private static Report.Entry failed(Job job, RuntimeException fault) {
        if (fault instanceof CancellationException) {
            throw fault;
        }
        var reason = Reason.of("internal").withDetail(fault.toString());
        return new EntryBuilder(job.submission(), job.testSet()).buildWithoutCases(Verdict.JE, reason);
    }

    private static Report.Tool tool() {
        return new Report.Tool(
                "juez", TextFiles.resource(Report.class, "version.txt").strip());
    }
}
