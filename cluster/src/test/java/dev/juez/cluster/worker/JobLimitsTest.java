package dev.juez.cluster.worker;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Limits;
import dev.juez.checker.TestSet;
import dev.juez.cluster.protocol.Blob;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class JobLimitsTest {
    private static TestSet testSet(Limits limits, Comparison comparison, BigDecimal points) {
        var only = new TestSet.Case("1", Path.of("1.in"), Path.of("1.ans"), comparison);
        var group = new TestSet.Group("all", List.of(only), points, TestSet.Aggregation.SUM, List.of());
        return new TestSet("p", limits, List.of(group));
    }

    static Stream<Limits> tooHigh() {
        return Stream.of(
                Limits.DEFAULT.withTime(Duration.ofSeconds(601)),
                Limits.DEFAULT.withMemoryBytes((64L << 30) + 1),
                new Limits(Duration.ofSeconds(1), 1, (4L << 30) + 1));
    }

    @Test
    void theHighestLimitsAreAllowed() {
        var highest =
                testSet(new Limits(Duration.ofMinutes(10), 64L << 30, 4L << 30), Comparison.DEFAULT, BigDecimal.ONE);

        assertThatNoException().isThrownBy(() -> JobLimits.check(highest));
    }

    @ParameterizedTest
    @MethodSource("tooHigh")
    void higherLimitsAreRefusedForTheSubmissionAndForTheChecker(Limits limits) {
        var code = new Code("check.py", Map.of("check.py", Path.of("check.py")));
        var checker = new Comparison.Checker(Comparison.Convention.ICPC, code, List.of(), BigDecimal.ZERO, limits);

        assertThatThrownBy(() -> JobLimits.check(testSet(limits, Comparison.DEFAULT, BigDecimal.ONE)))
                .hasMessage("job-limits");
        assertThatThrownBy(() -> JobLimits.check(testSet(Limits.DEFAULT, checker, BigDecimal.ONE)))
                .hasMessage("job-limits");
    }

    @Test
    void aScoreWithAHugeExponentIsRefused() {
        var huge = testSet(Limits.DEFAULT, Comparison.DEFAULT, new BigDecimal("1e999999"));

        assertThatThrownBy(() -> JobLimits.check(huge)).hasMessage("bad-job");
    }

    @Test
    void sizesAreSummedWithoutOverflow() {
        var huge = new Blob("0".repeat(64), Long.MAX_VALUE);

        assertThatThrownBy(() -> JobLimits.check(Stream.of(huge, huge), JobLimits.MAX_DATA_BYTES))
                .hasMessage("job-size");
    }
}
