package dev.juez.generator.feasibility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.generator.ParsedSpec;
import dev.juez.generator.data.IntegerRange;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FeasibilityCheckTest {
    private final ParsedSpec spec = new ParsedSpec("H: 1..100, W: 1..100|require H * W <= 100");
    private final FeasibilityCheck check = spec.system().feasibility();

    @Test
    void aValueAlreadyPickedLimitsTheNextOne() {
        var values = spec.read("20 1|");

        assertThat(check.allowsHere(values, spec.variable("W"), IntegerRange.of(5, 5)))
                .isTrue();
        assertThat(check.allowsHere(values, spec.variable("W"), IntegerRange.of(6, 100)))
                .isFalse();
        assertThat(check.obstacle().text()).isEqualTo("H * W <= 100");
    }

    @Test
    void restrictingALaterVariableLimitsAnEarlierOne() {
        check.restrict(spec.variable("W"), IntegerRange.of(25, 30));

        assertThat(check.reachableRange(spec.variable("H"))).isEqualTo(IntegerRange.of(1, 4));
    }

    @Property(tries = 100, seed = "1")
    void trimmingLeavesExactlyTheFeasiblePart(@ForAll Random random) {
        long low = random.nextLong(-1_000_000_000_000L, 1_000_000_000_000L);
        var feasible = IntegerRange.of(low, low + random.nextInt(1000));

        var trimmed = FeasibilityCheck.trimInfeasibleEnds(
                IntegerRange.of(-(1L << 60), 1L << 60),
                part -> !part.intersect(feasible).isEmpty());

        assertThat(trimmed).isEqualTo(feasible);
    }

    @Test
    void theSizeEstimateRespectsALimitOnASum() {
        var tests = "T: 1..1000|repeat T:|  N: 1..1000|  a: N of 0..9";

        assertThat(InputSizeEstimate.values(new ParsedSpec(tests).system())).isGreaterThan(1_000_000);
        assertThat(InputSizeEstimate.values(new ParsedSpec(tests + "|require sum(N) <= 5000").system()))
                .isBetween(5000L, 7000L);
    }
}
