package dev.juez.checker;

import dev.juez.checker.report.ProblemSummary;

import dev.juez.checker.cache.CacheStore;
import dev.juez.checker.cache.FileDigests;
import dev.juez.checker.report.EntryBuilder;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.concurrent.ThreadPool;
import dev.juez.files.text.TextFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Hands many submissions to a judge, as many at once as it can take, and gathers the report. */
public final class Grader {
    private final Judge judge;

    /** A grader that uses this judge and does not close it. */
    public Grader(Judge judge) {
        this.judge = judge;
    }

    /** One submission, and the test set that it is for. */
    public record Job(Submission submission, TestSet testSet) {}

    /**
     * Grades every job. The report has one entry for each, in their order, whatever becomes of the others.
     *
     * @throws CancellationException if the judge is closed or the thread is interrupted
     */
    public Report grade(List<Job> jobs, Progress progress) {
        return grade(List.of(), jobs, progress);
    }

    /** The same, with these problems first in the report, whether or not a job is for them. */
    public Report grade(List<TestSet> assigned, List<Job> jobs, Progress progress) {
        long cases =
                jobs.stream().mapToLong(job -> job.testSet().cases().size()).sum();
        progress.begin(Message.of("checker", "grading", jobs.size()), cases);
        judge.expect(jobs.stream().map(Job::submission).toList());
        try (var threads = new ThreadPool(judge.capacity())) {
            var digests = judge instanceof LocalJudge local ? local.digests() : new FileDigests(CacheStore.none());
            var problems = CompletableFuture.supplyAsync(() -> distinctSets(assigned, jobs).stream()
                    .map(set -> ProblemSummary.of(set, digests))
                    .toList());
            var entries = threads.map(threads.map(jobs, job -> order(job, progress)), Supplier::get);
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

    private Supplier<Report.Entry> order(Job job, Progress progress) {
        try {
            var order = judge.order(job.submission(), job.testSet(), progress);
            return () -> {
                try {
                    return order.get();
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
