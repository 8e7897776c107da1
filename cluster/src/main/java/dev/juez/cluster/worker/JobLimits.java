package dev.juez.cluster.worker;

import dev.juez.checker.Comparison;
import dev.juez.checker.Limits;
import dev.juez.checker.TestSet;
import dev.juez.cluster.protocol.Blob;
import java.time.Duration;
import java.util.stream.Stream;

/** The most data, time and memory that a job may ask of a worker. Each check throws {@link JobRejectedException}. */
final class JobLimits {
    static final int MAX_FILES = 200_000;
    static final long MAX_DATA_BYTES = 8L << 30;

    private static final int MAX_DECIMALS = 100;
    private static final Limits MAX_LIMITS = new Limits(Duration.ofMinutes(10), 64L << 30, 4L << 30);

    private JobLimits() {}

    static void check(Stream<Blob> blobs, long mostBytes) {
        JobRejectedException.throwUnless(blobs.mapToDouble(Blob::bytes).sum() <= (double) mostBytes, "job-size");
    }

    static void check(TestSet testSet) {
        var checkers = testSet.cases().stream()
                .flatMap(each -> Comparison.checkersOf(each.comparison()).stream())
                .toList();
        JobRejectedException.throwUnless(
                Stream.concat(Stream.of(testSet.limits()), checkers.stream().map(Comparison.Checker::limits))
                        .allMatch(limits -> limits.time().compareTo(MAX_LIMITS.time()) <= 0
                                && limits.memoryBytes() <= MAX_LIMITS.memoryBytes()
                                && limits.outputBytes() <= MAX_LIMITS.outputBytes()),
                "job-limits");
        var points = Stream.of(
                        testSet.groups().stream().map(TestSet.Group::maxScore),
                        testSet.cases().stream().map(TestSet.Case::weight),
                        checkers.stream().map(Comparison.Checker::fullScore))
                .flatMap(numbers -> numbers);
        JobRejectedException.throwUnless(
                points.allMatch(number -> Math.abs((long) number.scale()) <= MAX_DECIMALS), "bad-job");
    }
}
