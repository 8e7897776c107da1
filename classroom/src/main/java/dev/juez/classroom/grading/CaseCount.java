package dev.juez.classroom.grading;

import dev.juez.checker.Report;
import dev.juez.checker.Report.CasePreview;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * How many of a program's cases have some verdict. Samples are counted apart, since they are seldom worth points and
 * would put the count at odds with the grade. A problem with only samples counts them as its cases.
 */
public record CaseCount(long cases, long allCases, long samples, long allSamples) {
    /** Counts the cases of an entry whose verdict is one of these. */
    public static CaseCount of(Report.Problem problem, Report.Entry entry, Predicate<Verdict> counted) {
        var sampleNames = samplesOf(problem).stream().map(CasePreview::name).collect(Collectors.toSet());
        var samples = entry.cases().stream()
                .filter(each -> sampleNames.contains(each.name()))
                .toList();
        long samplesCounted = count(samples, counted);
        return new CaseCount(
                count(entry.cases(), counted) - samplesCounted,
                (long) entry.cases().size() - samples.size(),
                samplesCounted,
                samples.size());
    }

    /** Counts all the cases of a problem. */
    public static CaseCount of(Report.Problem problem) {
        int samples = samplesOf(problem).size();
        int cases = problem.cases().size() - samples;
        return new CaseCount(cases, cases, samples, samples);
    }

    private static List<CasePreview> samplesOf(Report.Problem problem) {
        var samples = problem.cases().stream().filter(CasePreview::sample).toList();
        return samples.size() == problem.cases().size() ? List.of() : samples;
    }

    private static long count(List<Report.CaseResult> results, Predicate<Verdict> counted) {
        return results.stream().map(Report.CaseResult::verdict).filter(counted).count();
    }

    /**
     * The message {@code key}, or {@code key.with-samples} if there are samples, with the four counts as its arguments.
     */
    public Message toMessage(String key) {
        return Message.of(
                "classroom", allSamples == 0 ? key : key + ".with-samples", cases, allCases, samples, allSamples);
    }
}
