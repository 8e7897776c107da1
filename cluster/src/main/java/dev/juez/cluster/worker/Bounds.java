package dev.juez.cluster.worker;

import dev.juez.checker.Comparison;
import dev.juez.checker.Limits;
import dev.juez.checker.TestSet;
import dev.juez.cluster.wire.Blob;
import java.time.Duration;
import java.util.stream.Stream;

/** The most that a job may ask of a worker. Each check throws a {@link Rejection}. */
final class Bounds {
    static final int MOST_FILES = 200_000;
    static final long MOST_DATA_BYTES = 8L << 30;

    private static final int MOST_DECIMALS = 100;
    private static final Limits MOST = new Limits(Duration.ofMinutes(10), 64L << 30, 4L << 30);

    private Bounds() {}

    static void check(Stream<Blob> blobs, long mostBytes) {
        Rejection.unless(blobs.mapToDouble(Blob::bytes).sum() <= (double) mostBytes, "job-size");
    }

    static void check(TestSet testSet) {
        var checkers = testSet.cases().stream()
                .flatMap(each -> Comparison.checkersOf(each.comparison()).stream())
                .toList();
        Rejection.unless(
                Stream.concat(Stream.of(testSet.limits()), checkers.stream().map(Comparison.Checker::limits))
                        .allMatch(limits -> limits.time().compareTo(MOST.time()) <= 0
                                && limits.memoryBytes() <= MOST.memoryBytes()
                                && limits.outputBytes() <= MOST.outputBytes()),
                "job-limits");
        var points = Stream.of(
                        testSet.groups().stream().map(TestSet.Group::maxScore),
                        testSet.cases().stream().map(TestSet.Case::weight),
                        checkers.stream().map(Comparison.Checker::fullScore))
                .flatMap(numbers -> numbers);
        Rejection.unless(points.allMatch(number -> Math.abs((long) number.scale()) <= MOST_DECIMALS), "bad-job");
    }
}
